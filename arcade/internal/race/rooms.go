// Package race is rooms, and the rounds that are raced in them. It knows no sockets and no store.
//
// A room changes only when it is told the time, and publishes each change as a snapshot.
// The files named replica*.go are for a cluster: a single server runs none of their logic.
package race

import (
	"context"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/yield"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Level is a fresh level, with a shortest route for the ghost.
type Level struct {
	levels.Level
	Route string
}

// Win is a first place against at least one other person who made a move.
type Win struct {
	Entrant
	Game   *levels.Game
	Score  games.Score
	Racers int
}

// Config is what the rooms need from outside.
type Config struct {
	Now func() time.Time
	// Usual is the game of a room whose maker names none.
	Usual *levels.Game
	// NewLevel makes a level that nobody has seen. It may take a while.
	NewLevel func(ctx context.Context, setup levels.RaceSetup) (Level, error)
	// Won is called once for each win, on the winner's server. It must not block.
	Won func(Win)
	// Rate is given a round that has its result, once on each server that had a racer in it. It must not block.
	Rate func(round string, places []Placing)
}

// Rooms is all of a server's rooms.
type Rooms struct {
	config   Config
	life     context.Context
	end      context.CancelFunc
	work     sync.WaitGroup
	stopping atomic.Bool
	// Seated is the screens on this server that show a seat, which they join and leave themselves.
	Seated yield.Crowd
	// Replicate replaces these two.
	newAuthority func(*room) authority
	quickCode    func(setup levels.RaceSetup, try int) string

	mu     sync.Mutex // taken before a room's own lock
	byCode map[string]*room
}

// New returns no rooms yet.
func New(config Config) *Rooms {
	rs := &Rooms{config: config, byCode: map[string]*room{}}
	rs.life, rs.end = context.WithCancel(context.Background())
	rs.newAuthority = func(r *room) authority { return standalone{r} }
	rs.quickCode = func(levels.RaceSetup, int) string { return NewCode() }
	return rs
}

// Stopping says that the server, and not their players, is ending the connections from now on.
func (rs *Rooms) Stopping() { rs.stopping.Store(true) }

// Close stops the making of levels.
func (rs *Rooms) Close() {
	rs.Stopping()
	rs.end()
	rs.work.Wait()
}

// Usual returns the game of a room whose maker names none.
func (rs *Rooms) Usual() *levels.Game { return rs.config.Usual }

// Count returns the number of rooms.
func (rs *Rooms) Count() int { return len(rs.all()) }

func (rs *Rooms) all() map[string]*room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return maps.Clone(rs.byCode)
}

// open adds a room. The caller holds the lock.
func (rs *Rooms) open(code string, setup levels.RaceSetup) *room {
	r := &room{rooms: rs, code: code, setup: setup}
	r.authority = rs.newAuthority(r)
	rs.byCode[code] = r
	return r
}

// removeIfIdle removes a room that nobody is in, once no round in it waits for a disconnected racer or a result.
func (rs *Rooms) removeIfIdle(r *room) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sweep != nil {
		r.sweep.Stop()
	}
	switch {
	case len(r.seats) > 0 || rs.byCode[r.code] != r:
	case r.stage == Gathering && !r.authority.pending() || rs.life.Err() != nil:
		r.discardLevel()
		delete(rs.byCode, r.code)
	default:
		r.sweep = time.AfterFunc(sweepInterval, r.poll)
	}
}

// Forget takes a deleted player's name out of the results.
func (rs *Rooms) Forget(id player.ID) {
	for _, r := range rs.all() {
		r.update(func(time.Time) (found bool) {
			for open := range r.openRounds {
				for _, who := range open.racers {
					if who.ID == id && !who.ghost {
						who.Name, who.deleted, found = "", true, true
					}
				}
			}
			return found
		})
	}
}
