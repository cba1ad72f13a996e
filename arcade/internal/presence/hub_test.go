package presence_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/levels"
)

const ada, bob, cy player.ID = 1, 2, 3

var playing = presence.Frame{Level: &levels.Level{Info: levels.Info{ID: levels.ID{Pack: "classic", Number: 1}}}}

// withHub runs a test in a synctest bubble, where sleeping takes no time and moves the clock.
func withHub(t *testing.T, test func(*testing.T, *presence.Hub)) {
	synctest.Test(t, func(t *testing.T) { test(t, presence.NewHub(time.Now)) })
}

func settledLobby(hub *presence.Hub) presence.Lobby {
	time.Sleep(time.Second)
	return hub.Lobby().Get()
}

func wantPeople(t *testing.T, people []presence.Person, want ...player.ID) {
	t.Helper()
	if !slices.EqualFunc(people, want, func(p presence.Person, id player.ID) bool { return p.ID == id }) {
		t.Errorf("the people are %v, want %v", people, want)
	}
}

func TestAPlayerIsListedOnceAndWatchedWhereThereIsAGame(t *testing.T) {
	withHub(t, func(t *testing.T, hub *presence.Hub) {
		idle, busy := hub.Enter(ada), hub.Enter(ada)
		hub.Enter(bob)
		wantPeople(t, hub.Who(9), bob, ada)
		busy.Show(playing)
		wantPeople(t, hub.Who(9), ada, bob)
		wantPeople(t, hub.Who(1), ada)
		if found, _ := hub.Find(ada); found != busy {
			t.Error("a spectator would get the idle connection")
		}
		busy.Leave()
		if found, _ := hub.Find(ada); found != idle || !busy.Frames().Get().Gone {
			t.Error("a spectator would stay with the connection that has left")
		}
		idle.Leave()
		wantPeople(t, hub.Who(9), bob)
	})
}

func TestLinkedPlayersCountAsOne(t *testing.T) {
	withHub(t, func(t *testing.T, hub *presence.Hub) {
		guest := hub.Enter(cy)
		hub.Enter(ada).Leave()
		hub.Merge(cy, ada)
		wantPeople(t, settledLobby(hub).People, ada)
		guest.Leave()
		if online := settledLobby(hub).Online; online != 0 {
			t.Errorf("%d are online", online)
		}
	})
}

func TestTheLobbyGathersChangesAndIgnoresMoves(t *testing.T) {
	withHub(t, func(t *testing.T, hub *presence.Hub) {
		first := hub.Enter(ada)
		hub.Enter(bob)
		first.Show(playing)
		wantPeople(t, hub.Lobby().Get().People, ada)
		wantPeople(t, settledLobby(hub).People, ada, bob)

		changed, moved := hub.Lobby().Changed(), playing
		moved.Score.Moves++
		first.Show(moved)
		settledLobby(hub)
		select {
		case <-changed:
			t.Error("a move has redrawn the lobby")
		default:
		}
	})
}

func TestTheFeedKeepsTheLatestAndForgetsADeletedPlayer(t *testing.T) {
	withHub(t, func(t *testing.T, hub *presence.Hub) {
		for range presence.FeedLength {
			hub.Post(presence.Event{Who: ada})
		}
		hub.Post(presence.Event{Who: bob})
		if feed := settledLobby(hub).Feed; len(feed) != presence.FeedLength || feed[0].Who != bob {
			t.Errorf("the feed is %v", feed)
		}
		hub.Forget(ada)
		if feed := settledLobby(hub).Feed; len(feed) != 1 || len(hub.Posted()) != 1 {
			t.Errorf("after a deletion, the feed is %v and other nodes get %v", feed, hub.Posted())
		}
	})
}
