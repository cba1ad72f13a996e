package ladder

import (
	"cmp"
	"slices"
	"time"

	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/rating"
)

const (
	// Latest is how many of a player's rushes in a game a Career has.
	Latest = 20
	// podium is the lowest rank that earns a badge.
	podium = 3
)

// Rated is a player's rating after its last race of a season.
type Rated struct {
	rating.Rating
	Season Season
	Races  int
}

// Change is what a race did to a rating's points.
type Change struct{ Before, After int }

// Record is what is stored of one player.
type Record struct {
	Player leaderboard.PlayerID
	// Rushes are in order of game, and then oldest first.
	Rushes []Rush
	// Ratings are oldest first.
	Ratings []Rated
	// Changes are those of the latest races, by their IDs.
	Changes map[string]Change
	// Final has the places in closed seasons.
	Final []Place
}

// Result is a rush in brief, for holding many.
type Result struct {
	unix          int64
	Score, Levels int32
}

// Start returns when the rush began, to the second.
func (r Result) Start() time.Time { return time.Unix(r.unix, 0).UTC() }

// Career sums up a player's rushes in one game.
type Career struct {
	Game string
	Best int
	// Latest are oldest first, and must not be changed.
	Latest []Result
	// inRow counts the latest that the next one would be in a row with.
	inRow int
}

type summary struct {
	careers []Career
	rating  Rated
	changes map[string]Change
}

// lastFour returns the scores that a player's next rush would be averaged with, if it has that many.
func (s *summary) lastFour(key Key) (scores [Window - 1]int, full bool) {
	career := s.career(key.Name)
	if career.inRow < len(scores) {
		return scores, false
	}
	for i, result := range career.Latest[len(career.Latest)-len(scores):] {
		if SeasonOf(result.Start()) != key.Season {
			return scores, false
		}
		scores[i] = int(result.Score)
	}
	return scores, true
}

func (s *summary) career(game string) Career {
	for i := 0; s != nil && i < len(s.careers); i++ {
		if s.careers[i].Game == game {
			return s.careers[i]
		}
	}
	return Career{Game: game}
}

func careerOf(h history) Career {
	career, results := Career{Game: h[0].Game}, make([]Result, 0, len(h))
	for _, rush := range h {
		if !rush.Voided {
			career.Best = max(career.Best, rush.Score)
			results = append(results, Result{rush.Start.Unix(), int32(rush.Score), int32(rush.Levels)})
			career.inRow++
		}
		if rush.LinkedFrom != 0 {
			career.inRow = 0
		}
	}
	career.Latest = slices.Clone(results[max(len(results)-Latest, 0):])
	return career
}

// Set replaces all that is known of a player. An empty record takes it off every ladder.
func (l *Ladders) Set(r Record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open.drop(r.Player)
	l.final.drop(r.Player)
	l.addFinal(r.Final)
	enter := func(key Key, e entry) {
		if !l.closed[key.Season] && e.played > 0 {
			l.open.add(key, e, l.hidden(r.Player))
		}
	}
	own := &summary{changes: r.Changes}
	for _, game := range cut(r.Rushes, func(a, b Rush) bool { return a.Game == b.Game }) {
		own.careers = append(own.careers, careerOf(game))
		for _, season := range game.bySeason() {
			enter(Key{game[0].Game, SeasonOf(season[0].Start)}, season.entry())
		}
	}
	for _, rated := range r.Ratings {
		own.rating = rated
		enter(Key{Race, rated.Season},
			entry{player: r.Player, score: rated.Points(), played: rated.Races, provisional: rated.Races < Window})
	}
	l.players[r.Player] = own
	if len(r.Rushes)+len(r.Ratings) == 0 {
		delete(l.players, r.Player)
	}
}

// Career sums up a player's rushes in a game.
func (l *Ladders) Career(player leaderboard.PlayerID, game string) Career {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return l.players[player].career(game)
}

// Rating returns a player's rating in points, if it has raced for one.
func (l *Ladders) Rating(player leaderboard.PlayerID) (points int, rated bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if own := l.players[player]; own != nil && own.rating.Races > 0 {
		return own.rating.Points(), true
	}
	return 0, false
}

// Change returns what one of a player's latest races did to its rating.
func (l *Ladders) Change(race string, player leaderboard.PlayerID) (change Change, rated bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if own := l.players[player]; own != nil {
		change, rated = own.changes[race]
	}
	return change, rated
}

// Badges returns a player's places among the top three of closed seasons, latest first.
func (l *Ladders) Badges(player leaderboard.PlayerID) (badges []Place) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for _, t := range l.final {
		if e := t.entries[player]; e != nil && t.place(e).Badge() {
			badges = append(badges, t.place(e))
		}
	}
	slices.SortFunc(badges, func(a, b Place) int {
		return cmp.Or(cmp.Compare(b.Season, a.Season), cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Name, b.Name))
	})
	return badges
}

// Badge reports whether a place earns a badge if it is final. Five rushes without a point earn none.
func (p Place) Badge() bool { return p.Rank <= podium && !p.Provisional && p.Score > 0 }
