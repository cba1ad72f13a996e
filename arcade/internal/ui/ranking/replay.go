package ranking

import (
	"context"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
)

func (r *ranking) replayable() bool { return r.Boards.Size(r.board()) > 0 }

// replay shows the run under the cursor.
func (r *ranking) replay() {
	level, entries := r.info(), r.Boards.Top(r.board(), r.list.Cursor, 1)
	if r.Sealed(level.ID) {
		r.Fail(backend.SealedError("replays"))
		return
	}
	for _, entry := range entries {
		spoils := r.Spoils(level, entry.Player)
		dialog.Help(r.Context, !spoils, "Seeing someone else's solution", func() {
			screen.Await(r.Context, func(ctx context.Context) (route screen.Replay, err error) {
				if route.Level, err = r.Load(ctx, level.ID); err == nil {
					route.Log, err = r.Play.Moves(ctx, entry.ID)
				}
				return route, err
			}, func(route screen.Replay) {
				if route.Who = r.Players.Get(entry.Player).Label(); spoils {
					r.Seat.Assist(level.Key)
				}
				r.Open(route)
			})
		})
	}
}
