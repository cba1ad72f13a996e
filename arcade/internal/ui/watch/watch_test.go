package watch

import (
	"context"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui/screen"
)

type noStore struct{ play.Store }

type noPlayers struct{ player.Store }

func (noPlayers) Players(context.Context) ([]player.Record, error) { return nil, nil }

func TestASpectatorsClockTicksWithThePlayers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		players, err := player.Open(t.Context(), noPlayers{}, []byte("secret"), time.Now)
		if err != nil {
			t.Fatal(err)
		}
		hub := presence.NewHub(time.Now)
		runner := players.Arrive("runner").Player().ID
		conn := hub.Enter(runner)
		defer conn.Leave()

		box := outbox.New(players, nil)
		services := &backend.Services{
			Players: players, Presence: hub, Now: time.Now, Machine: quota.NewMachine(), Play: play.New(play.Config{Store: noStore{}, Outbox: box}),
		}
		fan := backend.New(services).Connect("fan", netip.Addr{})
		defer fan.EnterLobby()()
		stack := screen.NewStack(t.Context(), fan, terminal.Profile{}, nil)
		defer stack.Close()
		stack.Push(screen.Dialog(func(c *screen.Context) screen.Screen { return New(c, screen.Watch{Player: runner}) }))
		wakings := make(chan tea.Msg, 1)
		stack.Init(func(msg tea.Msg) { wakings <- msg })

		// The maze is revealed out of step with the spectator's arrival.
		time.Sleep(400 * time.Millisecond)
		deadline := time.Now().Add(30 * time.Second)
		room := new(race.Snapshots)
		room.Set(race.Race{Due: deadline})
		conn.Show(presence.Frame{Race: room})
		stack.Update(<-wakings)
		for _, want := range []time.Duration{29 * time.Second, 28 * time.Second} {
			stack.Update(<-wakings)
			if left := time.Until(deadline); left != want {
				t.Fatalf("redrawn with %v left, want %v", left, want)
			}
		}
	})
}
