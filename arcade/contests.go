package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/store"
)

func (a *Arcade) openContests(context.Context, *store.Store) error {
	a.services.Contests = new(contest.Service)
	return nil
}

func (a *Arcade) startContests(context.Context) error { return nil }
