package race_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/race/racetest"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

const route, guest = racetest.Route, ""

// server runs in a synctest bubble, where sleeping takes no time and moves the clock.
type server struct {
	*race.Rooms
	t     *testing.T
	ids   map[string]player.ID // by key
	last  player.ID
	wins  []player.ID
	rated [][]race.Placing
}

func onServer(t *testing.T, test func(*testing.T, *server)) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{t: t, ids: map[string]player.ID{}}
		won := func(win race.Win) { s.wins = append(s.wins, win.ID) }
		rate := func(_ string, places []race.Placing) { s.rated = append(s.rated, places) }
		s.Rooms = race.New(race.Config{Now: time.Now, NewLevel: racetest.NewLevel, Won: won, Rate: rate})
		t.Cleanup(s.Close)
		test(t, s)
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (s *server) wantWins(want ...user) {
	s.t.Helper()
	if !slices.EqualFunc(s.wins, want, func(id player.ID, u user) bool { return id == u.ID }) {
		s.t.Errorf("wins of %v, want %v", s.wins, want)
	}
}

type user struct {
	*race.Seat
	t *testing.T
}

func (s *server) join(key, code string) user {
	s.t.Helper()
	if key == guest || s.ids[key] == 0 {
		s.last++
		s.ids[key] = s.last
	}
	who := race.Entrant{ID: s.ids[key], Guest: key == guest, Address: racetest.Address}
	return user{s.Join(who, race.Wish{Code: code, Game: levels.Sokoban}), s.t}
}

func (s *server) duel() (ada, bob user) {
	ada, bob = s.join("ada", "X"), s.join("bob", "X")
	startRound(ada, bob)
	return ada, bob
}

func (u user) view() race.Race {
	u.Poll()
	return u.Race().Get()
}

func (u user) sees(want string) {
	u.t.Helper()
	racetest.Expect(u.t, u.view(), want)
}

// walk makes moves at a person's pace.
func walk(moves int, u user) {
	for range moves {
		pass(200 * time.Millisecond)
		u.Play(play.Step(grid.Right))
	}
}

func startRound(users ...user) {
	for _, u := range users {
		u.ToggleReady()
	}
	pass(race.CountdownTime + 300*time.Millisecond)
}
