package ranking

import (
	"context"

	"ssh-arcade/arcade/internal/ui/screen"
)

func (r *ranking) replayable() bool {
	_, ranked := r.Boards.Standing(r.board(), r.Me().ID)
	return ranked
}

func (r *ranking) replay() {
	entry, _ := r.Boards.Standing(r.board(), r.Me().ID)
	id, who := r.info().ID, r.Players.Get(entry.Player).Label()
	screen.Await(r.Context, func(ctx context.Context) (screen.Replay, error) {
		level, err := r.Load(ctx, id)
		if err != nil {
			return screen.Replay{}, err
		}
		log, err := r.Play.Moves(ctx, entry.ID)
		return screen.Replay{Level: level, Log: log, Who: who}, err
	}, func(route screen.Replay) { r.Open(route) })
}
