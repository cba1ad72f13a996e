package backend

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/roster"
)

// banned returns the ban on a session, or nil. None holds for an admin's key.
func (b *Backend) banned(s *roster.Session) error {
	if b.services.Host.IsAdmin(s.Key) {
		return nil
	}
	return b.services.Bans.Check(s.Key, s.Address)
}

// ReloadBans enforces the bans that another node has added.
func (b *Backend) ReloadBans(ctx context.Context) error {
	err := b.services.Bans.Reload(ctx)
	b.services.Sessions.End(b.banned)
	return errors.Join(err, b.services.Moderation.FollowBans(ctx))
}

// Bans returns those in force.
func (a *Admin) Bans() []ban.Ban { return a.s.Bans.Current() }

// BanTerms say why and for how long. A zero Until is for good.
type BanTerms struct {
	Reason string
	Until  time.Time
	// Hide hides the player that is named, or that has the key, while the ban lasts.
	Hide bool
}

// Ban keeps out a player, a key, an address or a range, and ends its sessions.
func (a *Admin) Ban(ctx context.Context, target string, terms BanTerms) (bans []ban.Ban, err error) {
	who, subjects, err := a.subjects(target)
	if err != nil {
		return nil, err
	}
	each := ban.Ban{Name: who.Name, Reason: terms.Reason, Until: terms.Until}
	if owner, known := a.s.Players.OwnerOf(player.Fingerprint(target)); known {
		who = owner
	}
	if terms.Hide {
		each.Hides = who.ID
	}
	for _, subject := range subjects {
		switch {
		case subject.Covers(a.client.session.Key, a.client.session.Address):
			return nil, fmt.Errorf("a ban on %s would lock you out too", subject)
		case a.s.Host.IsAdmin(player.Fingerprint(subject)):
			return nil, fmt.Errorf("%s is an admin's key; take it out of the admin keys first", subject)
		}
		each.Subject = subject
		bans = append(bans, each)
	}
	err = a.s.Bans.Change(ctx, nil, bans)
	a.s.Sessions.End(a.client.backend.banned)
	return bans, errors.Join(err, a.s.Moderation.FollowBans(ctx))
}

// Unban lifts the bans on a target.
func (a *Admin) Unban(ctx context.Context, target string) error {
	who, subjects, _ := a.subjects(target) // the player may be gone, and the ban still have its name
	var lift []ban.Subject
	for _, b := range a.Bans() {
		named := b.Name != "" && b.Name == target || b.Hides != 0 && a.Player(b.Hides).ID == who.ID
		if named || slices.Contains(subjects, b.Subject) {
			lift = append(lift, b.Subject)
		}
	}
	if len(lift) == 0 {
		return fmt.Errorf("there is no ban on %q; admin bans lists them", target)
	}
	err := a.s.Bans.Change(ctx, lift, nil)
	return errors.Join(err, a.s.Moderation.FollowBans(ctx))
}

// subjects takes a name for all of a player's keys or, for a guest, its address. Only a name gives a player.
func (a *Admin) subjects(target string) (who player.Player, subjects []ban.Subject, err error) {
	if subject, ok := ban.ParseSubject(target); ok {
		return who, []ban.Subject{subject}, nil
	}
	who, known := a.s.Players.FindAny(target)
	if !known {
		return who, nil, fmt.Errorf("%q is no player, key or address", target)
	}
	for _, key := range a.s.Players.Record(who.ID).Fingerprints {
		subjects = append(subjects, ban.Subject(key))
	}
	for _, s := range a.s.Sessions.All() {
		if who.Guest && s.Visit.Player().ID == who.ID {
			subject, _ := ban.ParseSubject(s.Address.String())
			subjects = append(subjects, subject)
		}
	}
	if len(subjects) == 0 {
		return who, nil, fmt.Errorf("%s has no known key and is not connected to this node, so there is nothing to ban; "+
			"admin hide still works", who.Name)
	}
	return who, subjects, nil
}
