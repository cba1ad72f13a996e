package moderation

import (
	"cmp"
	"context"
	"errors"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
)

// Rule is something that an admin can turn off. Rules and their values are stored by these names.
type Rule string

// The rules.
const (
	// Entry is off in an arcade that is closed to all but listed keys and the holders of invitations.
	Entry      Rule = "entry"
	Guests     Rule = "guests"
	Publishing Rule = "publishing"
)

// Value is what a rule is set to.
type Value string

// The values. Every rule is On until it is set, and only Publishing can be Approval.
const (
	On       Value = "on"
	Off      Value = "off"
	Approval Value = "approval"
)

// Why a player is shut out.
var (
	ErrNoGuests = errors.New("this arcade takes no guests")
	ErrClosed   = errors.New("this arcade is private")
)

// Rules are a snapshot, which must not be changed.
type Rules struct {
	Set map[Rule]Value
	// Keys are let into a closed arcade. Each has its comment.
	Keys map[player.Fingerprint]string
}

// Of returns a rule's value.
func (r *Rules) Of(rule Rule) Value { return cmp.Or(r.Set[rule], On) }

// Refusal returns why a player who has connected with a key, or without one, is shut out, or nil.
func (r *Rules) Refusal(who player.Player, key player.Fingerprint) error {
	switch _, listed := r.Keys[key]; {
	case r.Of(Guests) != On && (key == "" || who.Guest):
		return ErrNoGuests
	case r.Of(Entry) != On && !listed && who.Invitation == "":
		return ErrClosed
	default:
		return nil
	}
}

// Rules returns those in force.
func (s *Service) Rules() *Rules { return s.rules.Load() }

// SetRule changes a rule, and disconnects whoever it shuts out.
func (s *Service) SetRule(ctx context.Context, rule Rule, value Value) error {
	return s.synced(ctx, s.config.Store.SetRule(ctx, rule, value))
}

// SetListed lets keys into a closed arcade, or takes that back and disconnects whoever it shuts out.
func (s *Service) SetListed(ctx context.Context, keys []keyfile.Key, listed bool) error {
	return s.synced(ctx, s.config.Store.SetListed(ctx, keys, listed))
}

// Closed reports whether a guest without an invitation is shut out.
func (s *Service) Closed() bool { return s.Rules().Refusal(player.Player{}, "") != nil }
