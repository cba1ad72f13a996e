package cluster

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/race/racetest"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// The tests run in synctest bubbles, where sleeping takes no time and moves every clock.

const route = racetest.Route

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// moment is long enough for a question and its answer to cross the relay.
const moment = 6 * batchInterval

// network is a relay and an arbiter in memory.
type network struct {
	mu    sync.Mutex
	nodes []*server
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

func (a *network) set(change func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	change()
}

// server is a node, its players and its end of the relay.
type server struct {
	*presence.Hub
	rooms      *race.Rooms
	link       *Node
	now        func() time.Time
	t          testing.TB
	network    *network
	players    *player.Directory
	inbox      chan string
	rowChanged chan string
	// Guarded by the network's lock.
	cut   bool
	wins  []player.ID
	rated []ratedRound
}

type ratedRound struct {
	id     string
	places []race.Placing
}

func (n *server) Send(_ context.Context, message string) {
	a := n.network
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

func (n *server) Listen(ctx context.Context, receive, rowChanged func(string)) {
	for {
		select {
		case message := <-n.inbox:
			receive(message)
		case code := <-n.rowChanged:
			rowChanged(code)
		case <-ctx.Done():
			return
		}
	}
}

// noPlayers is an empty store that nothing is saved to.
type noPlayers struct{ player.Store }

func (noPlayers) Players(context.Context) ([]player.Record, error) { return nil, nil }

func newNetwork() *network {
	return &network{dice: rand.New(rand.NewPCG(1, 2)), rows: map[string]storedRow{}, results: map[string][]byte{}}
}

// start adds a node, whose clock is a few seconds from any other's.
func (a *network) start(t testing.TB) *server {
	n := &server{t: t, network: a, inbox: make(chan string, 64), rowChanged: make(chan string, 64)}
	n.players = must(player.Open(t.Context(), noPlayers{}, []byte("secret"), time.Now))
	a.set(func() {
		skew := time.Duration(len(a.nodes)) * -2 * time.Second
		n.now = func() time.Time { return time.Now().Add(skew) }
		a.nodes = append(a.nodes, n)
	})
	n.Hub = presence.NewHub(n.now)
	n.rooms = race.New(race.Config{Now: n.now, NewLevel: racetest.NewLevel, Won: func(win race.Win) {
		a.set(func() { n.wins = append(n.wins, win.ID) })
		n.Post(presence.Event{Kind: presence.RaceWon, Who: win.ID, Name: win.Name})
	}, Rate: func(round string, places []race.Placing) {
		a.set(func() { n.rated = append(n.rated, ratedRound{round, places}) })
	}})
	n.link = Join(Config{Now: n.now, Relay: n, Arbiter: n, Hub: n.Hub, Rooms: n.rooms, Players: n.players})
	t.Cleanup(n.Close)
	return n
}

func (n *server) Close() {
	n.link.Close()
	n.rooms.Close()
}

func (n *server) Forget(id player.ID) {
	n.rooms.Forget(id)
	n.Hub.Forget(id)
}

func (n *server) roomX() *race.Snapshots { return n.link.replicas.Find("X").Race() }

func onTwoNodes(t *testing.T, test func(t *testing.T, a, b *server)) {
	synctest.Test(t, func(t *testing.T) {
		network := newNetwork()
		a := network.start(t)
		pass(batchInterval / 3) // so that the two do not beat in step
		b := network.start(t)
		pass(2 * time.Second)
		test(t, a, b)
	})
}

// cutOff takes the database away from a node, or gives it back. To the others, that is a crash.
func (n *server) cutOff(cut bool) {
	n.network.set(func() {
		n.cut = cut
		if !cut {
			n.notify("")
		}
	})
}

func (n *server) wantWins(want ...*user) {
	n.t.Helper()
	var ids []player.ID
	for _, u := range want {
		ids = append(ids, u.id)
	}
	n.network.set(func() {
		if !slices.Equal(n.wins, ids) {
			n.t.Errorf("wins of %v, want %v", n.wins, ids)
		}
	})
}

// user is one connection.
type user struct {
	*race.Seat
	node  *server
	id    player.ID
	visit *player.Visit
	conn  *presence.Presence
}

const guest = ""

func (n *server) arrive(key string) *user {
	visit := n.players.Arrive(player.Fingerprint(key))
	id := visit.Player().ID
	return &user{node: n, id: id, visit: visit, conn: n.Enter(id)}
}

// join connects, and asks for a room.
func (n *server) join(key, code string) *user {
	u := n.arrive(key)
	who := race.Entrant{ID: u.id, Name: u.visit.Player().Name, Guest: key == guest, Address: racetest.Address}
	u.Seat = n.rooms.Join(who, race.Wish{Code: code, Game: levels.Sokoban})
	u.conn.Show(presence.Frame{Race: u.Race()})
	return u
}

// view returns the room as the user's screen would have it now.
func (u *user) view() race.Race {
	u.Poll()
	return u.Race().Get()
}

func (u *user) sees(want string) {
	u.node.t.Helper()
	racetest.Expect(u.node.t, u.view(), want)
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
	pass(race.CountdownTime + moment)
}

// duel starts a race in room X, between ada on one node and bob on another, or the same.
func duel(a, b *server) (ada, bob *user) {
	ada = a.join("ada", "X")
	pass(moment)
	bob = b.join("bob", "X")
	startRound(ada, bob)
	return ada, bob
}
