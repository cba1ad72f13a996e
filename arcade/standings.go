package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

func (a *Arcade) openBoards(ctx context.Context, db *store.Store) error {
	s := a.services
	pars, err := countedPars(s.Daily)
	if err != nil {
		return err
	}
	s.Boards, err = leaderboard.Open(ctx, db, pars)
	return err
}

// countedPars gives the par of the levels that earn points: those that no
// player or host can add to.
func countedPars(calendar *daily.Calendar) (func(levels.Key) int, error) {
	builtIn, _, err := levels.Open()
	if err != nil {
		return nil, err
	}
	pars := map[levels.Key]int{}
	for _, pack := range builtIn.Packs() {
		for _, level := range pack.Levels {
			pars[level.Key] = level.Par
		}
	}
	return func(key levels.Key) int {
		if par, isBuiltIn := pars[key]; isBuiltIn {
			return par
		}
		level, _ := calendar.Find(key)
		return level.Par
	}, nil
}
