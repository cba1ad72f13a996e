package cluster

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/race/racetest"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

func (n *server) wantOnline(want int) {
	n.t.Helper()
	if got := len(n.Who(1000)); got != want {
		n.t.Errorf("%d are online, want %d", got, want)
	}
}

// play shows a level after a route.
func (u *user) play(level levels.Level, route string) presence.Frame {
	level.ID = levels.ID{Pack: "classic", Number: 1}
	attempt := play.NewAttempt(level, play.Conditions{})
	must(0, attempt.Load(must(games.Follow(level.Board, route)).Log()))
	frame := presence.Frame{Level: &level, Position: attempt.Position()}
	u.conn.Show(frame)
	return frame
}

func (n *server) find(u *user) *presence.Presence {
	n.t.Helper()
	conn, online := n.Find(u.id)
	if !online {
		n.t.Fatal("the player is not online")
	}
	return conn
}

func TestPresenceAndNamesCrossNodes(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		visitor := a.arrive(guest)
		visitor.play(racetest.Corridor(), "")
		a.arrive("ada")
		b.arrive("ada")
		pass(moment)
		if lobby := b.Lobby().Get(); lobby.Online != 2 || lobby.People[0].ID != visitor.id ||
			lobby.People[0].Level.String() != "classic/1" {
			t.Errorf("the lobby is %+v", lobby)
		}
		name := visitor.visit.Player().Name
		if found, _ := b.players.Find(name); found.ID != visitor.id || !found.Guest {
			t.Errorf("%s is %+v", name, found)
		}
		visitor.conn.Leave()
		pass(moment)
		b.wantOnline(1)
		if _, known := b.players.Find(name); known {
			t.Error("the name outlasts the visit")
		}
	})
}

func TestALinkedPlayerIsListedOnce(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, b *server) {
		ada, laptop := b.arrive("ada"), a.arrive("laptop")
		pass(moment)
		a.Merge(laptop.id, ada.id)
		pass(moment)
		b.Merge(laptop.id, ada.id)
		a.wantOnline(1)
		b.wantOnline(1)
	})
}

func TestANodesPlayersLeaveWithIt(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, b *server) {
		a.arrive("ada")
		pass(time.Minute)
		b.wantOnline(1)
		a.cutOff(true)
		pass(replica.Silence + moment)
		b.wantOnline(0)
		a.wantOnline(1)
		a.cutOff(false)
		pass(replica.Heartbeat + moment)
		b.wantOnline(1)
		a.Close()
		pass(moment)
		b.wantOnline(0)
	})
}

func TestEveryNodeHasTheSameFeed(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		var want []presence.Event
		for i := range presence.FeedLength + 3 {
			n := []*server{a, b}[i%2]
			u := n.arrive(guest)
			want = slices.Insert(want, 0, presence.Event{Kind: presence.RaceWon, Who: u.id,
				Name: u.visit.Player().Name, Racers: i})
			n.Post(want[0])
			u.conn.Leave()
			u.visit.Leave()
			pass(time.Second)
		}
		a.cutOff(true)
		pass(2 * replica.Silence)
		a.cutOff(false)
		late := a.network.start(t)
		pass(3 * time.Second)
		for _, n := range []*server{a, b, late} {
			if got := n.Lobby().Get().Feed; !slices.Equal(got, want[:presence.FeedLength]) {
				t.Errorf("the feed is %v, want %v", got, want[:presence.FeedLength])
			}
			if _, claimed := n.players.Find(want[0].Name); claimed {
				t.Error("the feed keeps a guest in the directory")
			}
		}
	})
}

func TestFramesTravelOnlyWhileSomeoneWatches(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		ada := a.arrive("ada")
		ada.play(racetest.Corridor(), "r")
		pass(moment)
		seen := b.find(ada)
		sendsFrames := func(route string) (sent bool) {
			a.network.set(a.network.text.Reset)
			ada.play(racetest.Corridor(), route)
			pass(moment)
			a.network.set(func() { sent = strings.Contains(a.network.text.String(), frameKind) })
			return sent
		}
		if sendsFrames("rr") || !seen.Frames().Get().Pending {
			t.Error("a frame travels to nobody")
		}
		stop := seen.Watch()
		if !sendsFrames(route) || !seen.Frames().Get().State.Won() {
			t.Errorf("the spectator has %+v", seen.Frames().Get())
		}

		ada.visit.ChangePrefs(func(p *player.Prefs) { p.Private = true })
		pass(rescanInterval + moment)
		if sendsFrames("r") || seen.Frames().Get().Level != nil || !b.players.Get(ada.id).Prefs.Private {
			t.Error("a private player is on show")
		}
		ada.visit.ChangePrefs(func(p *player.Prefs) { p.Private = false })
		pass(rescanInterval + moment)
		if seen.Frames().Get().Score.Moves != 1 {
			t.Error("the player stays hidden")
		}

		stop()
		pass(moment)
		if sendsFrames("rr") {
			t.Error("frames outlast the spectator")
		}
	})
}

func TestASpectatorSeesWhatThePlayerSees(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		const side = 100
		wall, row := strings.Repeat("#", side)+"\n", "#"+strings.Repeat(" ", side-2)+"#\n"
		hall := wall + "#@$ ." + row[5:] + strings.Repeat(row, side-3) + wall
		ada := a.arrive("ada")
		want := ada.play(levels.Describe(levels.ID{}, "Hall", "bob", must(levels.Sokoban.Parse(hall))), "rd")
		want.Deadline = a.now().Add(time.Minute)
		ada.conn.Show(want)
		pass(moment)
		b.find(ada).Watch()
		pass(moment)
		got := b.find(ada).Frames().Get()
		if got.Level.Info != want.Level.Info || got.Score != want.Score || got.Last != want.Last ||
			got.State.Player() != want.State.Player() {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		if off := got.Deadline.Sub(b.now()) - want.Deadline.Sub(a.now()); off.Abs() > time.Millisecond {
			t.Errorf("the clock is off by %v", off)
		}
		for i := range side * side {
			if p := (grid.Point{X: i % side, Y: i / side}); got.State.Tile(p) != want.State.Tile(p) {
				t.Fatalf("the tile at %v differs", p)
			}
		}
	})
}

func TestMessagesAreBoundedWhateverTheCrowd(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		a.network.set(func() { a.network.messages = 0 })
		for i := range 500 {
			a.arrive(fmt.Sprint(i))
			pass(2 * time.Millisecond)
		}
		a.network.set(func() {
			if most := int(time.Second/batchInterval) + 2; a.network.messages > most {
				t.Errorf("%d messages in a second, want at most %d", a.network.messages, most)
			}
		})
		pass(moment)
		b.wantOnline(500)
	})
}
