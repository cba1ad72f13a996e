package arcade

import (
	"context"
	"iter"
	"slices"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

func (a *Arcade) openBoards(ctx context.Context, db *store.Store) (err error) {
	s := a.services
	// Overall points come only from levels that no player or host can add to. Hiding a pack takes none away.
	var fixed []levels.Info
	for _, pack := range s.Catalog.BuiltIn() {
		fixed = append(fixed, pack.Levels...)
	}
	counted := withDailies{leaderboard.SetOf(fixed), s.Daily, s.Games}
	standings := []leaderboard.Definition{
		{Name: leaderboard.Overall, Rule: leaderboard.ByPoints, Levels: counted},
		{Name: leaderboard.ThisWeek, Rule: leaderboard.ByPoints, Levels: counted, Span: leaderboard.Weekly(s.Now())},
	}
	for _, game := range s.Games {
		standings = append(standings, leaderboard.Definition{
			Name: leaderboard.OfPack(s.Daily.Today().ID(game).Pack), Rule: leaderboard.ByPoints,
			Levels: withDailies{leaderboard.SetOf(nil), s.Daily, []*levels.Game{game}},
		})
	}
	s.Boards, err = leaderboard.Open(ctx, db, s.Now, standings...)
	if err != nil {
		return err
	}
	return s.Host.RankOn(ctx, s.Boards)
}

// withDailies is a set of levels together with the dailies of some games, as they are made.
type withDailies struct {
	fixed    leaderboard.LevelSet
	calendar *daily.Calendar
	games    []*levels.Game
}

func (w withDailies) Find(key levels.Key) (levels.Info, bool) {
	if level, found := w.fixed.Find(key); found {
		return level, true
	}
	level, found := w.calendar.Find(key)
	return level.Info, found && slices.Contains(w.games, level.Game)
}

func (w withDailies) All() iter.Seq[levels.Info] {
	all := slices.Collect(w.fixed.All())
	for _, game := range w.games {
		all = append(all, w.calendar.Pack(game).Levels...)
	}
	return leaderboard.SetOf(all).All()
}
