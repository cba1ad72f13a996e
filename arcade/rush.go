package arcade

import (
	"context"
	"crypto/rand"

	"ssh-arcade/arcade/internal/rush"
	"ssh-arcade/levels"
)

func (a *Arcade) openRushes() {
	s := a.services
	s.Rush = rush.New(rush.Config{Now: s.Now, Make: a.rushLevel, Record: s.Seasons.AddRush})
}

// rushLevel gives each level a secret of its own, which is kept nowhere, so that no level says anything of another.
func (a *Arcade) rushLevel(ctx context.Context, game *levels.Game, stage int) (levels.Solved, error) {
	var secret [32]byte
	rand.Read(secret[:])
	return a.services.Search.Stage(ctx, game, stage, secret)
}
