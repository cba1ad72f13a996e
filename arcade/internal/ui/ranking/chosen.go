package ranking

import (
	"context"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
)

func (r *ranking) hasEntries() bool { return r.BoardSize(r.board()) > 0 }

func (r *ranking) openProfile() {
	for _, entry := range r.Top(r.board(), r.list.Cursor, 1) {
		r.Open(screen.Profile{Player: entry.Player})
	}
}

// replay shows the run under the cursor.
func (r *ranking) replay() {
	id := r.level.ID
	for _, entry := range r.Top(r.board(), r.list.Cursor, 1) {
		load := func(ctx context.Context) (backend.Replay, error) { return r.Replay(ctx, id, entry) }
		ask := func(ctx context.Context) (bool, error) { return r.ReplayHelps(ctx, id, entry) }
		show := func() { screen.Await(r.Context, load, r.ShowReplay) }
		screen.Await(r.Context, ask, func(helps bool) {
			dialog.Help(r.Context, helps, "Seeing someone else's solution", show)
		})
	}
}
