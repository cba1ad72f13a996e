package picture

import (
	"errors"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// A film compares each square after each move. These bound its size and that work, and how much is done in one go.
const maxMoves, maxCompared, comparedAtOnce = 10_000, 12_000_000, 10_000

// ErrTooLong refuses a film.
var ErrTooLong = errors.New("this run is too long to play in a browser; it can be watched over SSH")

// Film is a run as the looks of its squares, so that a browser needs no rules to play it.
type Film struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Tile is the pixels along a square.
	Tile int `json:"tile"`
	// Timed is set if the gaps between moves are part of the score.
	Timed bool                `json:"timed"`
	Art   map[sprite.Look]Art `json:"art"`
	// Frames has the start, and then one for each move.
	Frames []Frame `json:"frames"`
}

// Frame is a position. Squares are numbered row by row.
type Frame struct {
	MS     int64 `json:"ms"`
	Pushes int   `json:"pushes"`
	Player int   `json:"player"`
	Facing int   `json:"facing"`
	// Changes has each square that differs from the frame before, followed by its look.
	Changes []int `json:"changes"`
}

// Fits returns ErrTooLong for a run that has no film.
func Fits(level levels.Info, moves int) error {
	if moves > maxMoves || moves*level.Width*level.Height > maxCompared {
		return ErrTooLong
	}
	return nil
}

// NewFilm makes the film of a run that Fits. It hands its work to do, a little at a time, and stops at an error.
func NewFilm(level levels.Level, log games.Log, do func(func()) error) (Film, error) {
	atlas, playback := AtlasOf(level.Game), games.NewPlayback(level.Board, log)
	film := Film{
		Width: level.Width, Height: level.Height, Tile: atlas.tiles.Columns,
		Timed: level.Game.Metrics[0] == games.ByTime, Art: map[sprite.Look]Art{},
	}
	shown := make([]sprite.Look, level.Width*level.Height)
	more := func() bool { return len(film.Frames) <= playback.Len() }
	for more() {
		err := do(func() {
			for compared := 0; more() && compared < comparedAtOnce; compared += len(shown) {
				playback.Seek(len(film.Frames))
				last, _ := playback.Last()
				at := play.Position{State: playback.State(), Score: playback.Score(), Last: last}
				film.add(atlas, board.Of(level.Info, at), at.Score, shown)
			}
		})
		if err != nil {
			return Film{}, err
		}
	}
	return film, nil
}

// add appends a scene's frame, and brings the looks that are shown up to date.
func (f *Film) add(atlas *Atlas, scene board.Scene, score games.Score, shown []sprite.Look) {
	frame := Frame{
		Pushes: score.Pushes, Player: scene.Player.Y*f.Width + scene.Player.X, Facing: int(scene.Facing),
		Changes: []int{},
	}
	if f.Timed {
		frame.MS = score.Time.Milliseconds()
	}
	for p := range squares(scene) {
		if i, now := p.Y*f.Width+p.X, scene.Look(p); now != shown[i] || f.Frames == nil {
			shown[i], f.Art[now] = now, atlas.looks[now]
			frame.Changes = append(frame.Changes, i, int(now))
		}
	}
	f.Frames = append(f.Frames, frame)
}
