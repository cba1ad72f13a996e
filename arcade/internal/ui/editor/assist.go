package editor

import (
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
)

// showRoutes counts as help on the original: one changed square would otherwise
// buy its routes for nothing. The draft itself is marked only if it can be
// played here, or every edit could add a mark that is kept for good.
func (e *editor) showRoutes() {
	what := "Looking at routes"
	if e.draft().Origin != "" {
		what = "This holds for the maze that you copied, too. Looking at routes"
	}
	dialog.Help(e.Context, e.helped != "", what, func() {
		var marks []levels.Key
		if origin := e.draft().Origin; origin != "" {
			marks = append(marks, origin)
		}
		walls := play.WallsKey(e.level.Board)
		if walls != e.helped && e.inArcade(walls) {
			marks = append(marks, walls)
		}
		if err := e.Seat.Assist(marks...); err != nil {
			e.Fail(err)
			return
		}
		e.helped = walls
		route := screen.Routes{Level: e.level}
		e.OpenLarge(route.Size(), route)
	})
}

// inArcade reports whether the draft's walls, under any time limit, are those of
// a maze in a pack, a daily, or a random maze that someone has won.
func (e *editor) inArcade(walls levels.Key) bool {
	plain := e.level.Info
	plain.Key = walls
	if _, isDaily := e.Daily.Find(walls); isDaily || e.Finishers(plain) > 0 {
		return true
	}
	keys := map[time.Duration]levels.Key{} // of the draft, with each limit that a level like it has
	for _, pack := range e.Packs(nil) {
		for _, l := range pack.Levels {
			if l.Game != plain.Game || l.Width != plain.Width || l.Height != plain.Height || l.Par != plain.Par {
				continue
			}
			if keys[l.Limit] == "" {
				keys[l.Limit] = e.keyWithLimit(l.Limit)
			}
			if l.Key == walls || l.Key == keys[l.Limit] {
				return true
			}
		}
	}
	return false
}

func (e *editor) keyWithLimit(limit time.Duration) levels.Key {
	board, err := maze.New(e.draft().Tiles, limit)
	if err != nil {
		return ""
	}
	return levels.KeyOf(board)
}
