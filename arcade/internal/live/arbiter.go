package live

import (
	"bytes"
	"context"
	"time"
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

// clerk takes this node's proposals to the arbiter, and its decisions back to the
// rooms. It has a goroutine of its own, and holds no lock while it waits.
type clerk struct {
	Arbiter
	hub *Hub
	// filed is the rooms that may have a row, by code.
	filed map[string]*Room
}

func newClerk(h *Hub, arbiter Arbiter) *clerk { return &clerk{arbiter, h, map[string]*Room{}} }

func (c *clerk) run() {
	ticks := time.NewTicker(batchInterval)
	defer ticks.Stop()
	for {
		select {
		case <-ticks.C:
			_ = c.serve(c.hub.life) // what has failed is still to do at the next tick
		case <-c.hub.life.Done():
			return
		}
	}
}

func (c *clerk) serve(ctx context.Context) error {
	rooms := c.hub.allRooms()
	for code, room := range c.filed {
		if rooms[code] != room {
			if err := c.Vacate(ctx, code, room.version); err != nil {
				return err
			}
			delete(c.filed, code)
		}
	}
	for code, room := range rooms {
		c.filed[code] = room
		if err := c.settle(ctx, room); err != nil {
			return err
		}
		if err := c.consult(ctx, room); err != nil {
			return err
		}
	}
	return nil
}

func (c *clerk) settle(ctx context.Context, room *Room) error {
	for round, proposal := range room.proposeResults() {
		standing, err := c.Settle(ctx, room.code, round.id, encode(proposal))
		if err != nil {
			return err
		}
		room.update(func(time.Time) bool {
			room.conclude(round, decode[result](standing))
			return true
		})
	}
	return nil
}

// consult proposes a room's plan if it has changed here, and has the room follow the one that stands.
func (c *clerk) consult(ctx context.Context, room *Room) (err error) {
	proposal, due := room.proposePlan()
	if !due {
		return nil
	}
	if proposal.Plan != nil {
		err = c.Propose(ctx, room.code, proposal)
	}
	var standing Row
	if err == nil {
		standing, err = c.Read(ctx, room.code)
	}
	room.update(func(now time.Time) bool {
		if err != nil {
			room.unread, room.unproposed = true, room.unproposed || proposal.Plan != nil
			return false
		}
		room.follow(standing, standing.Round == proposal.Round && bytes.Equal(standing.Plan, proposal.Plan), now)
		return true
	})
	return err
}

// reread has the clerk look at a room's row again, or at every room's if code is empty.
func (h *Hub) reread(code string) {
	h.roomsMu.Lock()
	defer h.roomsMu.Unlock()
	rooms := h.rooms
	if code != "" {
		rooms = map[string]*Room{code: h.rooms[code]}
	}
	for _, room := range rooms {
		if room != nil {
			room.mu.Lock()
			room.unread = true
			room.mu.Unlock()
		}
	}
}
