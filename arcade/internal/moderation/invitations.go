package moderation

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	"ssh-arcade/arcade/internal/player"
)

// ErrNoInvitation is the answer to a name that no invitation has.
var ErrNoInvitation = errors.New("no invitation has that name; admin invite list shows them")

var invitationName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,31}$`)

// Invitation is a code that any number of players can join with. Only its digest is kept.
type Invitation struct {
	Name string
	// Until is when the code stops working, or zero. Its holders stay after that.
	Until   time.Time
	Holders int
}

// Invitations returns them all, by name.
func (s *Service) Invitations(ctx context.Context) ([]Invitation, error) {
	return s.config.Store.Invitations(ctx)
}

// Invite returns a new code for an invitation, in place of any that it had. A zero time is for good.
func (s *Service) Invite(ctx context.Context, name string, until time.Time) (string, error) {
	if !invitationName.MatchString(name) {
		return "", fmt.Errorf("an invitation's name has up to 32 small letters, digits, - and _, so not %q", name)
	}
	code, digest := player.NewInvitationCode()
	return code, cannotSave(s.config.Store.PutInvitation(ctx, name, digest, until))
}

// EndInvitation stops a code from working. Its holders stay.
func (s *Service) EndInvitation(ctx context.Context, name string) error {
	return cannotSave(s.config.Store.EndInvitation(ctx, name, s.config.Now()))
}

// Revoke deletes an invitation, disconnects whoever that shuts out, and counts its holders.
func (s *Service) Revoke(ctx context.Context, name string) (int, error) {
	holders, err := s.config.Store.RevokeInvitation(ctx, name)
	if err != nil {
		return 0, cannotSave(err)
	}
	for _, id := range holders {
		err = errors.Join(err, s.config.Players.Refresh(context.WithoutCancel(ctx), id))
	}
	s.config.Enforce()
	return len(holders), err
}
