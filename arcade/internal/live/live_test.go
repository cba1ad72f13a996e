package live

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// The tests run in synctest bubbles, where sleeping takes no time and moves every clock.

// route wins the level of every test race.
const route = "rrrrrrrR"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func corridor() levels.Level {
	return levels.Describe(levels.ID{}, "Race", "", must(levels.Sokoban.Parse("############\n#@       $.#\n############")))
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// moment is long enough for a question and its answer to cross the relay.
const moment = 6 * batchInterval

// air is a relay and an arbiter in memory.
type air struct {
	mu    sync.Mutex
	nodes []*node
	// loss is the share of messages that each listener misses.
	loss float64
	dice *rand.Rand
	// What has been sent.
	messages, bytes int
	text            strings.Builder
	// The arbiter's tables.
	rows     map[string]storedRow
	results  map[string][]byte
	versions int64
}

func (a *air) set(change func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	change()
}

// node is a hub, its players and its end of the relay.
type node struct {
	*Hub
	t       testing.TB
	air     *air
	players *player.Directory
	inbox   chan string
	decided chan string
	// Guarded by the air's lock.
	cut  bool
	wins []player.ID
}

func (n *node) Send(_ context.Context, message string) {
	a := n.air
	a.mu.Lock()
	defer a.mu.Unlock()
	if n.cut {
		return
	}
	a.messages, a.bytes = a.messages+1, a.bytes+len(message)
	a.text.WriteString(message)
	for _, other := range a.nodes {
		if !other.cut && a.dice.Float64() >= a.loss {
			select {
			case other.inbox <- message:
			default: // it has closed
			}
		}
	}
}

func (n *node) Listen(ctx context.Context, hear, decided func(string)) {
	for {
		select {
		case message := <-n.inbox:
			hear(message)
		case code := <-n.decided:
			decided(code)
		case <-ctx.Done():
			return
		}
	}
}

// noPlayers is an empty store that nothing is saved to.
type noPlayers struct{ player.Store }

func (noPlayers) Players(context.Context) ([]player.Record, error) { return nil, nil }

func newAir() *air {
	return &air{dice: rand.New(rand.NewPCG(1, 2)), rows: map[string]storedRow{}, results: map[string][]byte{}}
}

// start adds a node, whose clock is a few seconds from any other's. A nil air gives a single node.
func (a *air) start(t testing.TB) *node {
	n := &node{t: t, air: a, inbox: make(chan string, 64), decided: make(chan string, 64)}
	n.players = must(player.Open(t.Context(), noPlayers{}, []byte("secret"), time.Now))
	config := Config{
		Now:    time.Now,
		Course: func(context.Context, *levels.Game) (Course, error) { return Course{corridor(), route}, nil },
		Won:    func(winner Entrant) { id := winner.ID; n.air.set(func() { n.wins = append(n.wins, id) }) },
	}
	if a == nil {
		n.air = newAir()
	} else {
		a.set(func() {
			skew := time.Duration(len(a.nodes)) * -2 * time.Second
			config.Now = func() time.Time { return time.Now().Add(skew) }
			a.nodes = append(a.nodes, n)
		})
		config.Cluster = &Cluster{Relay: n, Arbiter: n, Players: n.players}
	}
	n.Hub = NewHub(config)
	t.Cleanup(n.Close)
	return n
}

func onOneNode(t *testing.T, test func(t *testing.T, n *node)) {
	synctest.Test(t, func(t *testing.T) { test(t, (*air)(nil).start(t)) })
}

func onTwoNodes(t *testing.T, test func(t *testing.T, a, b *node)) {
	synctest.Test(t, func(t *testing.T) {
		air := newAir()
		a := air.start(t)
		pass(batchInterval / 3) // so that the two do not beat in step
		b := air.start(t)
		pass(2 * time.Second)
		test(t, a, b)
	})
}

// cutOff takes the database away from a node, or gives it back. To the others, that is a crash.
func (n *node) cutOff(cut bool) {
	n.air.set(func() {
		n.cut = cut
		if !cut {
			n.notify("")
		}
	})
}

func (n *node) wantWins(want ...*user) {
	n.t.Helper()
	var ids []player.ID
	for _, u := range want {
		ids = append(ids, u.id)
	}
	n.air.set(func() {
		if !slices.Equal(n.wins, ids) {
			n.t.Errorf("wins of %v, want %v", n.wins, ids)
		}
	})
}

// user is one connection.
type user struct {
	*Seat
	node     *node
	id       player.ID
	visit    *player.Visit
	presence *Presence
}

const guest = ""

func (n *node) arrive(key string) *user {
	visit := n.players.Arrive(player.Fingerprint(key))
	id := visit.Player().ID
	return &user{node: n, id: id, visit: visit, presence: n.Enter(id)}
}

// join connects, and asks for a room.
func (n *node) join(key, code string) *user {
	u := n.arrive(key)
	u.Seat = must(n.Join(Entrant{u.id, u.visit.Player().Name, key == guest, netip.MustParseAddr("192.0.2.1")}, Wish{Code: code, Game: levels.Sokoban}))
	u.presence.Show(Frame{Race: u.Race()})
	return u
}

// race returns the room as the user's screen would have it now.
func (u *user) race() Race {
	u.Poll()
	return u.Race().Get()
}

// sees checks the user's room against a summary such as "racing 3 8#1 2away": the
// stage, then the moves and the fate of each racer.
func (u *user) sees(want string) {
	u.node.t.Helper()
	race := u.race()
	got := [...]string{"gathering", "countdown", "racing"}[race.Stage]
	for _, r := range race.Racers {
		got += fmt.Sprint(" ", r.Score.Moves, [...]string{fmt.Sprint("#", r.Place), "", "pasted", "unfinished", "left"}[r.Outcome])
		if r.Away && r.Outcome == Running {
			got += "away"
		}
	}
	if race.Provisional && race.Stage == Gathering {
		got += " provisional"
	}
	if got != want {
		u.node.t.Errorf("the room is %q, want %q", got, want)
	}
}

func (u *user) step() {
	u.Play(play.Step(grid.Right))
}

// walk has users make moves in step, at a person's pace.
func walk(moves int, users ...*user) {
	for range moves {
		pass(200 * time.Millisecond)
		for _, u := range users {
			u.step()
		}
	}
}

// startRound takes users through a countdown.
func startRound(users ...*user) {
	pass(moment)
	for _, u := range users {
		u.ToggleReady()
	}
	pass(countdown + moment)
}

// duel starts a race in room X, between ada on one node and bob on another, or the same.
func duel(a, b *node) (ada, bob *user) {
	ada = a.join("ada", "X")
	pass(moment)
	bob = b.join("bob", "X")
	startRound(ada, bob)
	return ada, bob
}
