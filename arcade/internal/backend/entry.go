package backend

import (
	"context"
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/roster"
)

// shutOut returns why the rules keep a session out, with what to do about it, or nil. None holds for an admin's key.
func (b *Backend) shutOut(session *roster.Session) error {
	s, who := b.services, session.Visit.Player()
	refusal := s.Moderation.Rules().Refusal(who, session.Key)
	if refusal == nil || s.Host.IsAdmin(session.Key) {
		return nil
	}
	advice := "with an invitation code, use: " + s.SSHLine + " -t join CODE"
	switch {
	case errors.Is(refusal, moderation.ErrNoGuests) && who.HasReturnCode:
		advice = "make an SSH key with " + MakeKey + ", and keep your player with: " + s.SSHLine + " link CODE"
	case errors.Is(refusal, moderation.ErrNoGuests):
		advice = "make an SSH key with " + MakeKey + ", and connect again"
	case session.Key != "":
		advice += "; or ask its host to list your key, " + string(session.Key)
	}
	if who.CanReturn() && !session.Visit.IsNew() {
		advice += ". The commands export and delete still work"
	}
	return fmt.Errorf("%w; %s", refusal, advice)
}

// Enter returns why the rules shut the player out. Otherwise they end the session if they come to.
func (c *Client) Enter() error {
	c.session.Inside.Store(true) // first, or a change of rules could pass in between
	return c.backend.shutOut(&c.session)
}

// EnforceEntry ends the sessions that the rules no longer let in.
func (b *Backend) EnforceEntry() {
	b.services.Sessions.End(func(session *roster.Session) error {
		if !session.Inside.Load() {
			return nil
		}
		return b.shutOut(session)
	})
}

// Join makes the player a holder of the invitation that has a code, within the quota of wrong ones.
func (c *Client) Join(ctx context.Context, code string) error {
	if refusal := c.backend.shutOut(&c.session); errors.Is(refusal, moderation.ErrNoGuests) {
		return refusal
	}
	return c.session.Visit.Join(ctx, code, c.allowance.InvitationGuesses())
}

// KeysOf returns the keys of a player, or the one key that a fingerprint names.
func (a *Admin) KeysOf(target string) (keys []keyfile.Key, err error) {
	if key, is := keyfile.ParseFingerprint(target); is {
		return []keyfile.Key{{Fingerprint: key}}, nil
	}
	who, known := a.s.Players.FindAny(target)
	if !known {
		return nil, fmt.Errorf("%q is no player, nor a key as ssh-keygen -l prints it", target)
	}
	for _, key := range a.s.Players.Record(who.ID).Fingerprints {
		keys = append(keys, keyfile.Key{Fingerprint: key})
	}
	if len(keys) == 0 {
		return nil, fmt.Errorf("%s has no known key", who.Name)
	}
	return keys, nil
}

// OwnerOf returns the name of the player who has a key, or nothing.
func (a *Admin) OwnerOf(key player.Fingerprint) string {
	who, _ := a.s.Players.OwnerOf(key)
	return who.Name
}

// SetListed puts keys on the list of those that a closed arcade lets in, or takes them off it.
func (a *Admin) SetListed(ctx context.Context, keys []keyfile.Key, listed bool) error {
	if _, err := a.client.Admin(); err != nil { // a pipe can stay open for longer than a key is an admin's
		return err
	}
	return a.s.Moderation.SetListed(ctx, keys, listed)
}
