package backend

import (
	"context"

	"ssh-arcade/arcade/internal/player"
)

// Rename changes a player's name. A lock keeps the player from another, and everyone from the old one.
func (a *Admin) Rename(ctx context.Context, id player.ID, name string, lock bool) error {
	return a.s.Players.ImposeName(ctx, id, name, lock)
}

// UnlockName lets a player choose its name again.
func (a *Admin) UnlockName(ctx context.Context, id player.ID) error {
	return a.s.Players.UnlockName(ctx, id)
}

// ReleaseName lets players choose a name that a rename has retired.
func (a *Admin) ReleaseName(ctx context.Context, name string) error {
	return a.s.Moderation.ReleaseName(ctx, name)
}

// Hide takes a player and its levels off every board, list and feed.
func (a *Admin) Hide(ctx context.Context, id player.ID) error { return a.s.Moderation.Hide(ctx, id) }

// Unhide puts them back.
func (a *Admin) Unhide(ctx context.Context, id player.ID) error {
	return a.s.Moderation.Unhide(ctx, id)
}

// Restricted returns the players who are hidden or have a locked name.
func (a *Admin) Restricted() []player.Player { return a.s.Players.Restricted() }
