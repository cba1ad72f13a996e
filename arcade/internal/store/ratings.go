package store

import (
	"context"
	"slices"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/leaderboard/rating"
)

// keptRaces is how many of a player's rated races are stored. A lead over a rival is counted in them.
const keptRaces = 50

const selectRatings = `SELECT player, season, mean, deviation, races FROM ratings `

type playerRating struct {
	player player.ID
	ladder.Rated
}

func ratingColumns(r *playerRating) []any {
	return []any{&r.player, &r.Season, &r.Mean, &r.Deviation, &r.Races}
}

// RateRace moves the ratings of a race's players, unless it has done so. Writes
// take turns, so races on different nodes are rated one after another.
func (s *Store) RateRace(ctx context.Context, race season.Race) error {
	return s.write(ctx, func(b *batch) {
		racers, entrants := racersOf(b, race)
		if len(racers) < 2 || b.number(`SELECT count(*) FROM rated_races WHERE race = $1`, race.ID) > 0 {
			return
		}
		after := rating.Rate(entrants, func(winner, loser int) int {
			return int(b.number(`SELECT count(*) FILTER (WHERE a.place < b.place) - count(*) FILTER (WHERE a.place > b.place)
				FROM rated_races a JOIN rated_races b ON a.race = b.race WHERE a.player = $1 AND b.player = $2`,
				racers[winner].player, racers[loser].player))
		})
		for i, r := range racers {
			// A race that arrives late goes into the player's latest season, which holds the rating.
			b.exec(`INSERT INTO ratings VALUES ($1, $2, $3, $4, 1) ON CONFLICT (player, season)
				DO UPDATE SET mean = $3, deviation = $4, races = ratings.races + 1`,
				r.player, max(r.Season, ladder.SeasonOf(race.At)), after[i].Mean, after[i].Deviation)
			b.exec(`INSERT INTO rated_races VALUES ($1, $2, $3, $4, $5, $6)`,
				race.ID, r.player, race.At.UnixMilli(), entrants[i].Place, r.Points(), after[i].Points())
			b.exec(`DELETE FROM rated_races WHERE player = $1 AND race NOT IN (
				SELECT race FROM rated_races WHERE player = $1 ORDER BY at DESC, race LIMIT $2)`, r.player, keptRaces)
			b.note(ladderChanged, int64(r.player))
		}
	})
}

// racersOf returns the stored players of a race who have keys, each once, with their ratings.
func racersOf(b *batch, race season.Race) (racers []playerRating, entrants []rating.Entrant) {
	for _, placing := range race.Places {
		id := player.ID(b.number(`SELECT coalesce(max(id), 0) FROM players WHERE id = `+owner+` AND NOT guest`, placing.Player))
		if id == 0 || slices.ContainsFunc(racers, func(r playerRating) bool { return r.player == id }) {
			continue
		}
		latest := append(allIn(b, selectRatings+`WHERE player = $1 ORDER BY season DESC LIMIT 1`, ratingColumns, id),
			playerRating{id, ladder.Rated{Rating: rating.First()}})[0]
		racers, entrants = append(racers, latest), append(entrants, rating.Entrant{Rating: latest.Rating, Place: placing.Place})
	}
	return racers, entrants
}

// RatedRacesOf returns a player's latest rated races, latest first.
func (s *Store) RatedRacesOf(ctx context.Context, id player.ID, limit int) ([]season.RatedRace, error) {
	return all(ctx, s, `SELECT race, at, place, points_before, points_after FROM rated_races
		WHERE player = $1 ORDER BY at DESC, race LIMIT $2`,
		func(r *season.RatedRace) []any {
			return []any{&r.ID, asTime(&r.At), &r.Place, &r.Before, &r.After}
		}, id, limit)
}
