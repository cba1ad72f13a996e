package cluster

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/race"
)

// Arbiter is the database, which decides all that nodes have to agree on. It
// tells every node's Relay of each change that it accepts. It is called by one
// goroutine, and must not block for long.
type Arbiter interface {
	// Read returns a room's row, or the zero row if it has none.
	Read(ctx context.Context, code string) (Row, error)
	// Propose writes a room's row, unless it has one of another version than the proposal's.
	Propose(ctx context.Context, code string, row Row) error
	// Settle gives a round a result unless it has one, and returns the one that it has.
	Settle(ctx context.Context, code, round string, result []byte) ([]byte, error)
	// Vacate deletes a room's row, if it is still of that version.
	Vacate(ctx context.Context, code string, version int64) error
}

// Row is what the arbiter holds for a room. Plan and Result are JSON.
type Row struct {
	// Version is never zero or used twice. In a proposal it is the one to replace.
	Version int64
	Plan    []byte
	// Round names the plan's round, if it has one.
	Round string
	// StartsIn counts from now, so that only the arbiter's clock keeps the start.
	StartsIn time.Duration
	// Result is that of the round, or nil. A proposal has none.
	Result []byte
}

// planRecord is a Row's Plan.
type planRecord struct {
	race.Plan
	Level *levelRecord `json:",omitempty"`
	Route string       `json:",omitempty"`
}

func rowOf(plan *race.Plan, version int64) Row {
	record := planRecord{Plan: *plan}
	if plan.Level != nil {
		record.Level, record.Route = new(recordLevel(plan.Level.Level)), plan.Level.Route
	}
	return Row{Version: version, Plan: encode(record), Round: plan.Round, StartsIn: plan.StartsIn}
}

func (r Row) plan() *race.Plan {
	record := decode[planRecord](r.Plan)
	if record == nil {
		return nil
	}
	plan := &record.Plan
	plan.Round, plan.StartsIn = r.Round, r.StartsIn
	if level := record.Level.level(); level != nil {
		plan.Level = &race.Level{Level: *level, Route: record.Route}
	}
	return plan
}
