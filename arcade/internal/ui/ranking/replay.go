package ranking

import (
	"context"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

func (r *ranking) replayable() bool { return r.Boards.Size(r.board()) > 0 }

// replay shows the run under the cursor.
func (r *ranking) replay() {
	level, entries := r.level, r.Boards.Top(r.board(), r.list.Cursor, 1)
	if r.Sealed(level.ID) {
		r.Fail(backend.SealedError("replays"))
		return
	}
	for _, entry := range entries {
		spoils := r.Spoils(level, entry.Player)
		dialog.Help(r.Context, !spoils, "Seeing someone else's solution", func() {
			screen.Await(r.Context, func(ctx context.Context) (screen.Replay, error) { return r.load(ctx, level, entry, spoils) },
				func(route screen.Replay) { r.OpenLarge(route.Size(), route) })
		})
	}
}

func (r *ranking) load(ctx context.Context, level levels.Info, entry leaderboard.Entry, spoils bool) (route screen.Replay, err error) {
	memory := r.Share.Hold()
	defer memory.Release()
	if err := memory.Set(backend.BoardBytes(level) + entry.Score.Moves*games.MoveBytes); err != nil {
		return route, err
	}
	route.Who = r.Players.Get(entry.Player).Label()
	route.Level, err = r.Load(ctx, level.ID)
	if err == nil {
		route.Log, err = r.Play.Moves(ctx, entry.ID)
	}
	if err == nil && spoils {
		err = r.Seat.Assist(level.Key)
	}
	return route, err
}
