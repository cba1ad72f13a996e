package play_test

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

const (
	easyRoute = "ddR"
	hardRoute = "ruuLLLulDrrrrddlUruLLLddllluurRDrdLuuurDD"
	guest     = ""
)

var loopback = netip.MustParseAddr("127.0.0.1")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// failingStore fails to read positions and to grant attempts while it is away.
type failingStore struct {
	*store.Store
	away atomic.Bool
}

var errAway = errors.New("the store is away")

func (s *failingStore) Position(ctx context.Context, slot play.Slot) (games.Saved, error) {
	if s.away.Load() {
		return games.Saved{}, errAway
	}
	return s.Store.Position(ctx, slot)
}

func (s *failingStore) ClaimAttempt(ctx context.Context, claim play.Claim, at time.Time) (bool, error) {
	if s.away.Load() {
		return false, errAway
	}
	return s.Store.ClaimAttempt(ctx, claim, at)
}

// node is a Service on a database in memory, which outlasts a restart.
type node struct {
	*play.Service
	t          *testing.T
	db         *failingStore
	daily      *daily.Calendar
	ledger     *quota.Ledger
	machine    *quota.Machine
	easy, hard levels.Level
	// records has, for each record that is set, the players who lost it.
	records chan []player.ID
	elapsed atomic.Int64
}

func (n *node) advance(d time.Duration) { n.elapsed.Add(int64(d)) }

func newNode(t *testing.T) *node {
	t.Parallel()
	catalog, err := levels.Open()
	must(0, err)
	n := &node{t: t, db: &failingStore{Store: must(store.OpenMemory(t.Context()))}, records: make(chan []player.ID, 16)}
	n.easy = must(catalog.Load(levels.ID{Pack: "classic", Number: 1}))
	n.hard = must(catalog.Load(levels.ID{Pack: "classic", Number: 2}))
	n.start()
	t.Cleanup(func() { n.stop(); n.db.Close() })
	return n
}

func (n *node) start() {
	ctx, log := n.t.Context(), slog.New(slog.DiscardHandler)
	now := func() time.Time {
		return time.Date(2030, 1, 2, 1, 0, 0, 0, time.UTC).Add(time.Duration(n.elapsed.Load()))
	}
	players := must(player.Open(ctx, n.db, []byte("secret"), now))
	boards := must(leaderboard.Open(ctx, n.db, time.Now))
	box := outbox.New(players, log)
	n.daily = must(daily.Open(ctx, n.db, search.NewPool(), []*levels.Game{levels.Maze}, now))
	referee := must(fairplay.Open(ctx, fairplay.Config{
		Store: n.db, Outbox: box, Boards: boards, Sealers: []fairplay.Sealer{n.daily}, Now: now,
	}))
	n.Service = play.New(play.Config{
		Store: n.db, Outbox: box, Boards: boards, Players: players, Referee: referee, Now: now, Log: log,
		RecordSet: func(_ levels.ID, _ leaderboard.Run, beaten []player.ID) { n.records <- beaten },
		Bettered:  func(levels.ID, leaderboard.Run) {},
	})
	n.ledger, n.machine = quota.NewLedger(now), quota.NewMachine()
	box.Start(ctx)
}

func (n *node) stop() { must(0, n.Outbox.Close(context.Background(), n.t.TempDir())) }

func (n *node) restart() {
	n.stop()
	n.start()
}

// connection is one visit by a key, or by a guest.
type connection struct {
	*play.Visitor
	quota.Allowance
	t    *testing.T
	node *node
}

func (n *node) connect(key player.Fingerprint) connection {
	allowance := quota.Allowance{Ledger: n.ledger, Visit: n.Players.Arrive(key), Address: loopback}
	return connection{n.Visitor(allowance, n.machine.Share(loopback)), allowance, n.t, n}
}

func (c connection) open(level levels.Level) game {
	return game{must(c.Open(c.t.Context(), level)), c}
}

type game struct {
	*play.Game
	connection
}

// keys types a move for each of l, u, r and d. It undoes for <, redoes for > and restarts for !.
func (g game) keys(keys ...string) game {
	for _, key := range strings.Join(keys, "") {
		switch key {
		case '<':
			must(g.Do(play.Undo))
		case '>':
			must(g.Do(play.Redo))
		case '!':
			must(0, g.Restart())
		default:
			g.every(100*time.Millisecond, string(key))
		}
	}
	return g
}

func (g game) at(moves int) game {
	g.t.Helper()
	if got := g.Position().Score.Moves; got != moves {
		g.t.Fatalf("the game is at move %d, want %d", got, moves)
	}
	return g
}

// stored waits until the game's win is on its board.
func (g game) stored() *play.Receipt {
	g.t.Helper()
	receipt := g.Receipt()
	if receipt == nil || receipt.Refusal != nil {
		g.t.Fatalf("the receipt is %+v", receipt)
	}
	<-receipt.Tried()
	return receipt
}

func (n *node) top(level levels.Level) []leaderboard.Entry {
	return n.Boards.Top(leaderboard.MainBoard(level.Info), 0, 10)
}

func useUpStorage(c connection) {
	for c.Store(100) == nil { //nolint:revive // the condition does the work
	}
}
