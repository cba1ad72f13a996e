package cluster

import (
	"bytes"
	"context"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/race"
)

// rows keeps the rooms in step with their rows in the database. It holds no lock while it waits.
type rows struct {
	Arbiter
	replicas *race.Replicas
	byCode   map[string]*roomRow
	notified sync.Map // the codes given to invalidate
}

type roomRow struct {
	room    race.Replica
	version int64 // of the row that the room follows
	stale   bool  // the row has to be read
}

// invalidate has a room's row read again, or every room's if code is empty. Any goroutine may call it.
func (r *rows) invalidate(code string) { r.notified.Store(code, true) }

func (r *rows) run(ctx context.Context) {
	ticks := time.NewTicker(batchInterval)
	defer ticks.Stop()
	for {
		select {
		case <-ticks.C:
			_ = r.sync(ctx) // what has failed is tried again at the next tick
		case <-ctx.Done():
			return
		}
	}
}

func (r *rows) sync(ctx context.Context) error {
	notified := map[any]bool{}
	for code := range r.notified.Range {
		r.notified.Delete(code)
		notified[code] = true
	}
	for code, row := range r.byCode {
		row.stale = row.stale || notified[code] || notified[""]
	}
	open := r.replicas.All()
	for code, row := range r.byCode {
		if open[code] != row.room {
			if err := r.Vacate(ctx, code, row.version); err != nil {
				return err
			}
			delete(r.byCode, code)
		}
	}
	for code, room := range open {
		if r.byCode[code] == nil {
			r.byCode[code] = &roomRow{room: room, stale: true}
		}
		if err := r.syncResults(ctx, code, room); err != nil {
			return err
		}
		if err := r.syncPlan(ctx, code, r.byCode[code]); err != nil {
			return err
		}
	}
	return nil
}

func (r *rows) syncResults(ctx context.Context, code string, room race.Replica) error {
	for round, proposal := range room.Results() {
		stored, err := r.Settle(ctx, code, round, encode(proposal))
		if err != nil {
			return err
		}
		room.Conclude(round, decode[race.Result](stored))
	}
	return nil
}

// syncPlan proposes a room's plan if it has changed here, and has the room follow the one that is stored.
func (r *rows) syncPlan(ctx context.Context, code string, row *roomRow) (err error) {
	plan, read := row.room.Proposal()
	if !read && !row.stale {
		return nil
	}
	var proposal, stored Row
	if plan != nil {
		proposal = rowOf(plan, row.version)
		err = r.Propose(ctx, code, proposal)
	}
	if err == nil {
		stored, err = r.Read(ctx, code)
	}
	row.stale = err != nil
	if err != nil {
		if plan != nil {
			row.room.Retry()
		}
		return err
	}
	known := stored.Version == row.version || stored.Round == proposal.Round && bytes.Equal(stored.Plan, proposal.Plan)
	followed := row.room.Follow(stored.plan(), known, decode[race.Result](stored.Result))
	if followed {
		row.version = stored.Version
	}
	return nil
}
