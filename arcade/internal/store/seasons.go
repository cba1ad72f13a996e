package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard/ladder"
)

const (
	// placesAtOnce go into one statement, since a large season has to close within a write's time limit.
	placesAtOnce = 200
	// changesShown is enough for a racer's results to stay on others' screens while it races on.
	changesShown = 5
)

const selectPlaces = `SELECT season, ladder, player, place, score, played, provisional FROM final_places `

func placeColumns(p *ladder.Place) []any {
	return []any{&p.Season, &p.Name, &p.Player, &p.Rank, &p.Score, &p.Played, &p.Provisional}
}

// CloseSeason stores a season's final places, unless it is closed, and reports whether it was open.
func (s *Store) CloseSeason(ctx context.Context, season ladder.Season, places []ladder.Place) (first bool, err error) {
	err = s.write(ctx, func(b *batch) {
		first = b.exec(`INSERT INTO closed_seasons VALUES ($1) ON CONFLICT DO NOTHING`, season) > 0
		if !first {
			return
		}
		for some := range slices.Chunk(places, placesAtOnce) {
			addPlaces(b, season, some)
		}
		b.note(seasonClosed, 0)
	})
	return first, err
}

// addPlaces passes over a player who has just been deleted.
func addPlaces(b *batch, season ladder.Season, places []ladder.Place) {
	rows, args := make([]string, len(places)), []any{season}
	for i, p := range places {
		n := len(args)
		rows[i] = fmt.Sprintf(`(CAST($%d AS text), CAST($%d AS bigint), CAST($%d AS bigint), CAST($%d AS bigint),
			CAST($%d AS bigint), CAST($%d AS boolean))`, n+1, n+2, n+3, n+4, n+5, n+6)
		args = append(args, p.Name, p.Player, p.Rank, p.Score, p.Played, p.Provisional)
	}
	b.exec(`INSERT INTO final_places SELECT CAST($1 AS bigint), column1, coalesce(merged_into, id), column3, column4, column5, column6
		FROM (VALUES `+strings.Join(rows, ", ")+`) AS given, players WHERE id = column2 ON CONFLICT DO NOTHING`, args...)
}

// ClosedSeasons returns the seasons whose places are final.
func (s *Store) ClosedSeasons(ctx context.Context) ([]ladder.Season, error) {
	return all(ctx, s, `SELECT season FROM closed_seasons`, only[ladder.Season])
}

// FinalPlaces returns the places of a closed season.
func (s *Store) FinalPlaces(ctx context.Context, season ladder.Season) ([]ladder.Place, error) {
	return all(ctx, s, selectPlaces+`WHERE season = $1`, placeColumns, season)
}

// LadderRecord reads what the ladders know of the player that an ID stands for, after any link.
func (s *Store) LadderRecord(ctx context.Context, id player.ID) (r ladder.Record, err error) {
	if err := s.row(ctx, `SELECT coalesce(`+owner+`, $1)`, id).Scan(&r.Player); err != nil {
		return r, err
	}
	rushes, rushesErr := s.RushesOf(ctx, r.Player)
	ratings, ratingsErr := all(ctx, s, selectRatings+`WHERE player = $1 ORDER BY season`, ratingColumns, r.Player)
	races, racesErr := s.RatedRacesOf(ctx, r.Player, changesShown)
	final, finalErr := all(ctx, s, selectPlaces+`WHERE player = $1 ORDER BY season, ladder`, placeColumns, r.Player)
	r.Rushes, r.Final, r.Changes = rushes, final, map[string]ladder.Change{}
	for _, rated := range ratings {
		r.Ratings = append(r.Ratings, rated.Rated)
	}
	for _, race := range races {
		r.Changes[race.ID] = race.Change
	}
	return r, cmp.Or(rushesErr, ratingsErr, racesErr, finalErr)
}

// EachLadderRecord calls visit with each player's rushes and ratings, which last only for the call.
func (s *Store) EachLadderRecord(ctx context.Context, visit func(ladder.Record)) error {
	stored, err := all(ctx, s, selectRatings+`ORDER BY season`, ratingColumns)
	if err != nil {
		return err
	}
	ratings := map[player.ID][]ladder.Rated{}
	for _, r := range stored {
		ratings[r.player] = append(ratings[r.player], r.Rated)
	}
	var rushes []ladder.Rush
	pass := func(id player.ID) {
		visit(ladder.Record{Player: id, Rushes: rushes, Ratings: ratings[id]})
		delete(ratings, id)
		rushes = rushes[:0]
	}
	var rush ladder.Rush
	// The SQLite driver would watch the context at every row.
	err = s.each(context.WithoutCancel(ctx), selectRushes+historyOrder, rushColumns(&rush), func() error {
		if len(rushes) > 0 && rushes[0].Player != rush.Player {
			pass(rushes[0].Player)
		}
		rushes = append(rushes, rush)
		return nil
	})
	if len(rushes) > 0 {
		pass(rushes[0].Player)
	}
	for id := range ratings {
		pass(id)
	}
	return err
}

// mergeLadders leaves two players with one rating, that of more races, and the better of two final places.
func mergeLadders(b *batch, from, into player.ID) {
	races := func(id player.ID) int64 {
		return b.number(`SELECT coalesce(sum(races), 0) FROM ratings WHERE player = $1`, id)
	}
	lesser := from
	if races(from) > races(into) {
		lesser = into
	}
	b.exec(`DELETE FROM ratings WHERE player = $1`, lesser)
	b.exec(`DELETE FROM rated_races WHERE player = $1`, lesser)
	for _, pair := range [][2]player.ID{{from, into}, {into, from}} {
		b.exec(`DELETE FROM final_places WHERE player = $1 AND place >= (SELECT other.place FROM final_places other
			WHERE other.player = $2 AND other.season = final_places.season AND other.ladder = final_places.ladder)`,
			pair[0], pair[1])
	}
	b.note(ladderChanged, int64(from))
}
