package levelfile

import (
	"fmt"

	"ssh-arcade/games"
	"ssh-arcade/levels/internal/parse"
)

// Why there is nothing to play.
var (
	// ErrNoLevels is the error for a file in which nothing looks like a level.
	ErrNoLevels = parse.ErrNoLevels
	// ErrReverse is the fault of a Saved game in reverse mode.
	ErrReverse = parse.ErrReverse
)

// Saved is a solution or a saved game, still packed as its file has it.
type Saved = parse.Saved

// Played is a board of a file, with all the routes that stand after it.
type Played struct {
	Title string
	// Level is nil if the board is refused, and Refusal then says why.
	Level   games.Level
	Refusal error
	Saved   []Saved
}

// EachPlayed calls visit for each board in data, and keeps none. It neither
// expands nor plays a route. After an error, what was visited is to be dropped.
func (o Options) EachPlayed(data []byte, visit func(Played)) error {
	o.KeepPacked = true
	_, err := parse.Scan(data, parse.Options(o), func(r parse.Record) {
		played := Played{Title: r.Title, Level: r.Level, Saved: r.Saved}
		if r.Level == nil {
			played.Refusal = fmt.Errorf("its board is refused at line %d: %s", r.Fault.Line, r.Fault.Message)
		}
		visit(played)
	})
	return err
}
