// Package profile shows what any player has achieved, and changes one's own name, theme and settings.
package profile

import (
	"cmp"
	"context"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/words"
)

type profile struct {
	*screen.Context
	// id is zero for the player's own profile, since a code may make that another player.
	id       player.ID
	shown    backend.Profile
	raceWins int
	// firstBadge is the first in view.
	firstBadge int
}

// New returns the profile screen.
func New(c *screen.Context, route screen.Profile) screen.Screen {
	p := &profile{Context: c}
	if route.Player != c.Me().ID {
		p.id = route.Player
	}
	p.Resume()
	return p
}

func (p *profile) own() bool { return p.id == 0 }

// Resume counts again.
func (p *profile) Resume() {
	id := cmp.Or(p.id, p.Me().ID)
	p.shown, p.firstBadge = p.Profile(id), 0
	p.Go(func(ctx context.Context) func() {
		wins, err := p.RaceWins(ctx, id)
		if err != nil {
			return nil // the rest comes from memory, and is worth showing
		}
		return func() { p.raceWins = wins }
	})
}

// moreBadges reports whether they overflow their box, which has a row for each ladder.
func (p *profile) moreBadges() bool { return len(words.Badges(p.shown)) > len(p.shown.Ladders) }

func (p *profile) turnBadges() {
	p.firstBadge += len(p.shown.Ladders) - 1
	if p.firstBadge >= len(words.Badges(p.shown)) {
		p.firstBadge = 0
	}
}

func (p *profile) Actions() []screen.Action {
	return []screen.Action{
		screen.On("settings", func() { p.Open(screen.Settings{}) }, "s", "enter").If(p.own).
			Means("your name, theme, keys and codes"),
		screen.On("ladders", func() { p.Open(screen.Ladder{}) }, "l").If(p.own),
		screen.On("badges", p.turnBadges, "b").If(p.moreBadges).Means("the next few badges"),
		p.HelpAction(),
		p.BackAction(),
	}
}
