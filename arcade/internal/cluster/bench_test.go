package cluster

import (
	"context"
	"fmt"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
)

const (
	crowd         = 1000
	keysPerSecond = 5
	batchesPerSec = int(time.Second / batchInterval)
)

// rig is two nodes that are driven step by step, so that each one's work can be timed.
type rig struct {
	from, to *Node
	level    levels.Level
	route    string
	// now stands still once the races have started, so that they never end.
	now time.Time

	ownTime, otherTime time.Duration
	bytes              int
}

func newRig(b *testing.B) *rig {
	board := must(maze.Generate(27, 17, 1))
	r := &rig{level: levels.Describe(levels.ID{Pack: "maze", Number: 1}, "Maze", "", board), now: time.Now()}
	r.route, _ = board.Shortest()
	arbiter := &server{network: newNetwork()}
	newEnd := func() *Node {
		now := func() time.Time { return r.now }
		rooms := race.New(race.Config{Now: now, NewLevel: func(context.Context, levels.RaceSetup) (race.Level, error) {
			return race.Level{Level: r.level, Route: r.route}, nil
		}, Rate: func(string, []race.Placing) {}})
		b.Cleanup(rooms.Close)
		players := must(player.Open(b.Context(), noPlayers{}, nil, time.Now))
		return newNode(Config{Now: now, Arbiter: arbiter, Hub: presence.NewHub(now), Rooms: rooms, Players: players})
	}
	r.from, r.to = newEnd(), newEnd()
	r.beat(true)
	return r
}

// beat carries one batch each way.
func (r *rig) beat(rescan bool) {
	carry := func(from, to *Node, sending, receiving *time.Duration) int {
		start := time.Now()
		must(0, from.rows.sync(context.Background()))
		from.publish()
		if rescan {
			from.rescan()
		}
		message, due := from.records.Next()
		sent := time.Now()
		*sending += sent.Sub(start)
		if due {
			from.receive(from.records.Receive(message))
			echoed := time.Now()
			to.receive(to.records.Receive(message))
			*sending, *receiving = *sending+echoed.Sub(sent), *receiving+time.Since(echoed)
		}
		return len(message)
	}
	r.bytes += carry(r.from, r.to, &r.ownTime, &r.otherTime)
	carry(r.to, r.from, &r.otherTime, &r.ownTime)
}

func (r *rig) enter(i int) *presence.Presence {
	return r.from.Hub.Enter(r.from.Players.Arrive(player.Fingerprint(fmt.Sprint(i))).Player().ID)
}

// pace walks half of the route, and then back and forth.
func (r *rig) pace(done int) play.Action {
	half := len(r.route) / 2
	d, _ := grid.DirOf(rune(r.route[min(done, half)]))
	if done > half && (done-half)%2 == 1 {
		d = d.Opposite()
	}
	return play.Step(d)
}

func (r *rig) players(watched bool) (keys []func()) {
	for i := range crowd {
		p, attempt := r.enter(i), play.NewAttempt(r.level, play.Conditions{MaxMoves: play.MaxMoves})
		attempt.Start(r.now)
		keys = append(keys, func() {
			attempt.Do(r.pace(attempt.Position().Score.Moves), r.now)
			p.Show(presence.Frame{Level: &r.level, Position: attempt.Position(), Deadline: r.now})
		})
	}
	r.beat(false)
	if watched {
		for _, v := range r.to.remotes {
			v.presence.Watch()
		}
	}
	return keys
}

func (r *rig) racers() (keys []func()) {
	var seats []*race.Seat
	for i := range crowd {
		p := r.enter(i)
		seat := r.from.Rooms.Join(race.Entrant{ID: p.Player()}, race.Wish{Code: fmt.Sprint(i / 4), Game: levels.Maze})
		p.Show(presence.Frame{Race: seat.Race()})
		seats, keys = append(seats, seat), append(keys, func() { seat.Play(r.pace(movesOf(seat))) })
	}
	for _, seat := range seats {
		seat.ToggleReady()
	}
	for _, seat := range seats {
		room := seat.Race()
		for changed := room.Changed(); room.Get().Stage != race.Countdown; changed = room.Changed() {
			<-changed
		}
	}
	r.beat(false)
	r.now = r.now.Add(race.CountdownTime)
	return keys
}

// BenchmarkLink times one second in the life of a node with 1,000 players, who
// each press five keys: the cluster's work there, and on one other node.
func BenchmarkLink(b *testing.B) {
	for _, load := range []struct {
		name  string
		start func(*rig) []func()
	}{
		{"playing", func(r *rig) []func() { return r.players(false) }},
		{"watched", func(r *rig) []func() { return r.players(true) }},
		{"racing", (*rig).racers},
	} {
		b.Run(load.name, func(b *testing.B) {
			r := newRig(b)
			keys := load.start(r)
			second := func() {
				for batch := range batchesPerSec {
					const every = batchesPerSec / keysPerSecond
					for i := batch % every; i < len(keys); i += every {
						keys[i]()
					}
					r.beat(batch == 0)
				}
			}
			for range len(r.route) / keysPerSecond {
				second()
			}
			if online := len(r.to.Hub.Who(2 * crowd)); online != crowd {
				b.Fatalf("the other node knows of %d players", online)
			}
			if room := r.to.replicas.Find("0"); room != nil && room.Race().Get().Stage != race.Racing {
				b.Fatal("the other node does not follow the races")
			}
			r.ownTime, r.otherTime, r.bytes = 0, 0, 0
			for b.Loop() {
				second()
			}
			b.ReportMetric(r.ownTime.Seconds()*1000/float64(b.N), "own-ms/s")
			b.ReportMetric(r.otherTime.Seconds()*1000/float64(b.N), "other-ms/s")
			b.ReportMetric(float64(r.bytes)/1000/float64(b.N), "kB/s")
		})
	}
}

func movesOf(seat *race.Seat) int {
	racer, _ := seat.Race().Get().Racer(seat.ID)
	return racer.Score.Moves
}
