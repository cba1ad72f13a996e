package contest

import (
	"cmp"
	"context"
	"slices"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// A level of up to so many squares is one that others resemble by chance. A hidden board is told only by its walls.
const smallSquares, smallHiddenSquares = 25, 64

// publish brings the standings, the seals, the catalog and the list into line with
// the stored contests and the clock. It is safe to repeat. The caller holds changing.
func (s *Service) publish(ctx context.Context) error {
	if err := s.defineStandings(ctx); err != nil {
		return err
	}
	list := make([]Contest, len(s.stored))
	for i, stored := range s.stored {
		list[i] = s.visible(stored)
	}
	same := func(a, b Contest) bool { return a.ID == b.ID && a.State == b.State && a.Ends.Equal(b.Ends) }
	if slices.EqualFunc(list, s.All(), same) {
		return nil
	}
	var (
		seals []fairplay.Seal
		packs []host.Listing
	)
	for i, c := range list {
		l := s.loaded[c.ID]
		packs = append(packs, l.pack(c, s.stored[i].Author))
		if c.State == Running {
			seals = append(seals, l.seals(c)...)
		}
		l.opened.Store(c.State == Final)
	}
	// A level is sealed before it enters the catalog, and until it has left.
	s.seals.Set(slices.Concat(seals, s.OpenSeals()))
	if err := s.config.Lend(ctx, packs); err != nil {
		return err
	}
	s.seals.Set(seals)
	s.list.Set(list)
	return nil
}

// visible leaves out all that is secret. Only the store makes a contest final, so no
// node opens the levels of one that has just been extended.
func (s *Service) visible(stored Stored) Contest {
	c := Contest{ID: stored.ID, Name: stored.Name, State: Upcoming, Starts: stored.Starts, Ends: stored.Ends}
	l := s.loaded[c.ID]
	l.started = l.started || stored.Final || !s.config.Now().Before(c.Starts)
	if !l.started {
		return c
	}
	c.State, c.Title, c.Levels, c.Rule = Running, cmp.Or(stored.Title, c.Name), l.infos, leaderboard.RuleFor(l.infos)
	if stored.Final {
		c.State = Final
	}
	return c
}

// defineStandings does so for the contests that are new or have been extended.
func (s *Service) defineStandings(ctx context.Context) error {
	var definitions []leaderboard.Definition
	for _, c := range s.stored {
		if l := s.loaded[c.ID]; !l.rankedUntil.Equal(c.Ends) {
			definitions = append(definitions, c.Ranking(l.infos))
		}
	}
	if len(definitions) == 0 {
		return nil
	}
	if err := s.config.Boards.Define(ctx, definitions...); err != nil {
		return err
	}
	for _, c := range s.stored {
		s.loaded[c.ID].rankedUntil = c.Ends
	}
	return nil
}

// pack has only its name until the start, and is in no list until the end.
func (l *loaded) pack(c Contest, author string) host.Listing {
	shelf, offer := levels.NewShelf(levels.Pack{Name: c.Name}, nil), levels.Unlisted
	if c.State != Upcoming {
		about := "The levels of the contest " + c.Name + "."
		shelf = levels.NewShelf(levels.Pack{Name: c.Name, Title: c.Title, Author: author, About: about}, l.levels)
	}
	if c.State == Final {
		offer = levels.Listed
	}
	return host.Listing{Shelf: shelf, Origin: host.FromContest, Offer: offer}
}

func (l *loaded) seals(c Contest) (seals []fairplay.Seal) {
	for _, level := range l.levels {
		width, height := level.Game.Playable(level.Board).Trimmed().Size()
		small := width*height <= smallSquares || level.Game.Hidden && width*height <= smallHiddenSquares
		seals = append(seals, fairplay.Seal{
			Level: level, Name: "the contest " + c.Name, Until: "it is over", Lifted: &l.opened, Exact: small,
		})
	}
	return seals
}

// SealOf returns the seal of a running contest's level.
func (s *Service) SealOf(key levels.Key) (fairplay.Seal, bool) {
	for _, seal := range s.OpenSeals() {
		if seal.Level.Key == key {
			return seal, true
		}
	}
	return fairplay.Seal{}, false
}

// OpenSeals returns those of the running contests. One that is upcoming has none, since a refusal would betray a level.
func (s *Service) OpenSeals() []fairplay.Seal { return s.seals.Get() }
