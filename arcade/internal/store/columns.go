package store

import (
	"database/sql"
	"fmt"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// only is for a query of one column.
func only[T any](value *T) []any { return []any{value} }

// A decoder reads a column that is stored in another form than it is held in. Columns are read from left to right.
type decoder[Stored any] func(Stored) error

// Scan implements sql.Scanner.
func (decode decoder[Stored]) Scan(column any) error {
	var stored sql.Null[Stored]
	if err := stored.Scan(column); err != nil {
		return err
	}
	return decode(stored.V)
}

// asTime reads Unix milliseconds.
func asTime(t *time.Time) decoder[int64] {
	return func(millis int64) error {
		*t = time.UnixMilli(millis).UTC()
		return nil
	}
}

// asEnd reads what endToMillis has stored.
func asEnd(end *time.Time) decoder[int64] {
	return func(millis int64) error {
		if millis != 0 {
			*end = time.UnixMilli(millis)
		}
		return nil
	}
}

// endToMillis stores no end as 0.
func endToMillis(end time.Time) int64 {
	if end.IsZero() {
		return 0
	}
	return end.UnixMilli()
}

func asDuration(d *time.Duration, unit time.Duration) decoder[int64] {
	return func(count int64) error {
		*d = time.Duration(count) * unit
		return nil
	}
}

func asGame(game **levels.Game) decoder[string] {
	return func(name string) (err error) {
		*game, err = gameNamed(name)
		return err
	}
}

// asBoard reads two columns: a game's name, and a level's text.
func asBoard(board *games.Level) []any {
	var game *levels.Game
	return []any{asGame(&game), decoder[string](func(text string) (err error) {
		*board, err = game.Parse(text)
		return err
	})}
}

func gameNamed(name string) (*levels.Game, error) {
	game, known := levels.GameNamed(name)
	if !known {
		return nil, fmt.Errorf("a stored level is of the game %q, which this arcade does not have", name)
	}
	return game, nil
}
