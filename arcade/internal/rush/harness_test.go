package rush

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

var bothGames = []*levels.Game{levels.Sokoban, levels.Maze}

// table is a service with one player, seeded levels, and a clock that moves only when told.
type table struct {
	*Service
	t        *testing.T
	clock    atomic.Int64
	who      quota.Allowance
	share    *quota.Share
	made     atomic.Int64
	failing  atomic.Bool
	recorded []ladder.Rush
}

func newTable(t *testing.T, seed int) *table {
	tb := &table{t: t}
	tb.clock.Store(time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC).UnixNano())
	now := func() time.Time { return time.Unix(0, tb.clock.Load()) }
	players, err := player.Open(t.Context(), noPlayers{}, []byte("names"), now)
	if err != nil {
		t.Fatal(err)
	}
	address := netip.MustParseAddr("192.0.2.1")
	tb.who = quota.Allowance{Ledger: quota.NewLedger(now), Visit: players.Arrive("key"), Address: address}
	tb.share = quota.NewMachine().Share(address)
	tb.Service = New(Config{
		Now: now,
		Make: func(ctx context.Context, game *levels.Game, stage int) (levels.Solved, error) {
			if tb.failing.Load() {
				return levels.Solved{}, quota.ErrBusy
			}
			return game.Rush.Make(ctx, stage, sha256.Sum256(fmt.Append(nil, seed, tb.made.Add(1))))
		},
		Record: func(result ladder.Rush) (*outbox.Ticket, error) {
			tb.recorded = append(tb.recorded, result)
			return new(outbox.Ticket), nil
		},
	})
	return tb
}

func (tb *table) advance(d time.Duration) { tb.clock.Add(int64(d)) }

func (tb *table) start(game *levels.Game) *Rush {
	tb.t.Helper()
	r, err := tb.Start(tb.t.Context(), tb.who, tb.share, game)
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.t.Cleanup(r.Close)
	return r
}

// shown waits, as a screen does, for a level or the end.
func shown(r *Rush) View {
	for {
		changed := r.Changed()
		if view := r.Poll(); view.Playing() || view.Ending != NotOver {
			return view
		}
		<-changed
	}
}

func dirs(route string) (steps []grid.Dir) {
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		steps = append(steps, d)
	}
	return steps
}

// walk types a route, a key every gap.
func (tb *table) walk(r *Rush, route string, gap time.Duration) {
	for _, d := range dirs(route) {
		tb.advance(gap)
		r.Step(d)
	}
}

// win types the next level's shortest route, and returns how long that took.
func (tb *table) win(r *Rush) time.Duration {
	const gap = 200 * time.Millisecond
	par := shown(r).Level.Par
	tb.walk(r, r.level.route, gap)
	return time.Duration(par) * gap
}

type noPlayers struct{ player.Store }

func (noPlayers) Players(context.Context) ([]player.Record, error) { return nil, nil }
