package backend_test

import (
	"bytes"
	"encoding/json"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"ssh-arcade/arcade"
	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

const easyRoute = "ddR"

var easy = levels.ID{Pack: "classic", Number: 1}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// site is an arcade with no server, and a clock that moves only when told.
type site struct {
	t      *testing.T
	config arcade.Config
	arcade *arcade.Arcade
	clock  atomic.Int64
}

func newSite(t *testing.T) *site {
	t.Parallel()
	s := &site{t: t}
	s.clock.Store(time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC).UnixNano())
	s.config = arcade.Config{Data: t.TempDir(), Now: func() time.Time { return time.Unix(0, s.clock.Load()) }}
	s.arcade = must(arcade.Open(t.Context(), s.config))
	t.Cleanup(func() { must(0, s.arcade.Close()) })
	return s
}

func (s *site) restart() {
	must(0, s.arcade.Close())
	s.arcade = must(arcade.Open(s.t.Context(), s.config))
}

func (s *site) advance(d time.Duration) { s.clock.Add(int64(d)) }

type client struct {
	*backend.Client
	site *site
}

func (s *site) connect(key player.Fingerprint) client {
	return client{s.arcade.Backend().Connect(key, netip.MustParseAddr("127.0.0.1")), s}
}

func (c client) dailyMaze() levels.ID { return c.Today().ID(levels.Maze) }

// begin opens a level and starts its clock.
func (c client) begin(id levels.ID) *play.Game {
	game := must(c.Play(c.site.t.Context(), id))
	if game.OneAttempt() {
		must(0, game.Claim(c.site.t.Context()))
	}
	game.Reveal()
	c.site.advance(time.Second)
	return game
}

// win types a route, or a maze's shortest, and waits until the run is stored.
func (c client) win(id levels.ID, route string) *play.Game {
	game := c.begin(id)
	defer game.Close()
	if board, isMaze := game.Level().Board.(*maze.Level); isMaze {
		route, _ = board.Shortest()
	}
	for _, letter := range route {
		c.site.advance(80 * time.Millisecond)
		d, _ := grid.DirOf(letter)
		must(game.Do(play.Step(d)))
	}
	must(0, game.Receipt().Refusal)
	<-game.Receipt().Tried()
	return game
}

func (c client) top(id levels.ID, assisted bool) []leaderboard.Entry {
	board := leaderboard.MainBoard(must(c.Info(c.site.t.Context(), id)))
	board.Assisted = assisted
	return c.Top(board, 0, 10)
}

func (c client) exportedRuns() []struct{ Route, Board string } {
	var (
		text   bytes.Buffer
		export struct {
			Runs []struct{ Route, Board string }
		}
	)
	must(0, c.Export(c.site.t.Context(), &text))
	must(0, json.Unmarshal(text.Bytes(), &export))
	return export.Runs
}
