package export

import (
	"context"
	"math"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/leaderboard/ladder"
)

type rushJSON struct {
	Game    string    `json:"game"`
	Score   int       `json:"score"`
	Levels  int       `json:"levels"`
	Moves   int       `json:"moves"`
	At      time.Time `json:"at"`
	Inhuman string    `json:"inhuman,omitempty"`
	Voided  bool      `json:"voided"`
}

type ratingJSON struct {
	Season    string  `json:"season"`
	Rating    int     `json:"rating"`
	Mean      float64 `json:"mean"`
	Deviation float64 `json:"deviation"`
	Races     int     `json:"races"`
}

type raceJSON struct {
	At     time.Time `json:"at"`
	Place  int       `json:"place"`
	Before int       `json:"rating_before"`
	After  int       `json:"rating_after"`
}

type placeJSON struct {
	Ladder      string `json:"ladder"`
	Season      string `json:"season"`
	Rank        int    `json:"rank"`
	Score       int    `json:"score"`
	Played      int    `json:"played"`
	Provisional bool   `json:"provisional"`
}

// listOf lists items that are few enough to be read at once.
func listOf[T any](items []T, convert func(T) any) lister {
	return func(_ context.Context, _ player.ID, emit func(any) error) (err error) {
		for i := 0; err == nil && i < len(items); i++ {
			err = emit(convert(items[i]))
		}
		return err
	}
}

// ladderLists reads a player's rushes, ratings, rated races and final places, which the store keeps bounded.
func (s Source) ladderLists(ctx context.Context, id player.ID) ([]list, error) {
	record, err := s.Store.LadderRecord(ctx, id)
	if err != nil {
		return nil, err
	}
	races, err := s.Store.RatedRacesOf(ctx, id, math.MaxInt32)
	return []list{
		{"rushes", listOf(record.Rushes, func(r ladder.Rush) any {
			return rushJSON{r.Game, r.Score, r.Levels, r.Moves, r.Start, r.Inhuman, r.Voided}
		})},
		{"ratings", listOf(record.Ratings, func(r ladder.Rated) any {
			return ratingJSON{r.Season.String(), r.Points(), r.Mean, r.Deviation, r.Races}
		})},
		{"rated_races", listOf(races, func(r season.RatedRace) any { return raceJSON{r.At, r.Place, r.Before, r.After} })},
		{"seasons", listOf(record.Final, func(p ladder.Place) any {
			return placeJSON{p.Name, p.Season.String(), p.Rank, p.Score, p.Played, p.Provisional}
		})},
	}, err
}
