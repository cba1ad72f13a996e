package backend_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

func TestAnOpenDailyIsGivenAwayByNothing(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	ada, bob := s.connect("ada"), s.connect("bob")
	id := ada.dailyMaze()
	game := ada.win(id, "")
	for _, open := range []bool{true, false} {
		_, shown := bob.Show(ctx, id)
		_, replayed := bob.Replay(ctx, id, bob.top(id, false)[0])
		_, studied := bob.Study(game.Level())
		if (shown != nil) != open || (replayed != nil) != open || (studied != nil) != open {
			t.Errorf("open %v: got %v, %v and %v", open, shown, replayed, studied)
		}
		run := ada.exportedRuns()[0]
		if open && run.Route+run.Board != "" || !open && len(run.Route) != game.Level().Par {
			t.Errorf("open %v: exported %+v", open, run)
		}
		s.advance(24 * time.Hour)
	}
}

func TestLinkingGivesNoSecondAttemptAtTheDailyMaze(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	ada, second, bob, idle := s.connect("ada"), s.connect("second"), s.connect("bob"), s.connect("idle")
	id := ada.dailyMaze()
	ada.begin(id).Close()
	s.advance(time.Minute)
	second.win(id, "")
	bob.win(id, "")
	idle.begin(id).Close()
	must(0, second.Redeem(ctx, must(ada.NewLink(ctx))))
	must(0, bob.Redeem(ctx, must(idle.NewLink(ctx))))
	for range 2 {
		main, assisted := s.connect("").top(id, false), s.connect("").top(id, true)
		if len(main) != 1 || main[0].Player != idle.Me().ID || len(assisted) != 1 || assisted[0].Player != ada.Me().ID {
			t.Errorf("the boards are %+v and %+v", main, assisted)
		}
		s.restart()
	}
}

func TestAStreakCountsDaysInARowAndWaitsForToday(t *testing.T) {
	s := newSite(t)
	ada := s.connect("ada")
	for day, c := range []struct {
		wins   bool
		streak int
	}{{true, 1}, {true, 2}, {false, 2}, {false, 0}, {true, 1}} {
		if c.wins {
			ada.win(ada.dailyMaze(), "")
		}
		if got := ada.Streak(ada.Today()); got != c.streak {
			t.Errorf("on day %d the streak is %d, want %d", day+1, got, c.streak)
		}
		s.advance(24 * time.Hour)
	}
}

func TestAMazeIsPreviewedOnlyOnceItIsWon(t *testing.T) {
	s, id := newSite(t), levels.ID{Pack: "maze", Number: 1}
	ada := s.connect("ada")
	board := ada.win(id, "").Level().Board.Text()
	for key, sees := range map[player.Fingerprint]bool{"ada": true, "bob": false} {
		if got := must(s.connect(key).Preview(t.Context(), id)).Board.Text(); (got == board) != sees {
			t.Errorf("%s sees\n%s", key, got)
		}
	}
}

func TestHelpMovesLaterRunsToTheAssistedBoard(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	level := s.connect("ada").win(easy, easyRoute).Level()
	record, start := s.connect("ada").top(easy, false)[0], level.Board.Start()
	for _, c := range []struct {
		who      player.Fingerprint
		does     func(client)
		assisted bool
	}{
		{"hinted", func(c client) { must(c.Coach(level).Hint(ctx, start)) }, true},
		{"replayed", func(c client) { must(c.Replay(ctx, easy, record)) }, true},
		{"alerted", func(c client) { c.Coach(level).Examine(ctx, start) }, false},
		{"asked", func(c client) { must(c.ReplayHelps(ctx, easy, record)) }, false},
		{"ada", func(c client) { must(c.Replay(ctx, easy, record)) }, false},
	} {
		c.does(s.connect(c.who))
		if got := s.connect(c.who).win(easy, easyRoute).Receipt().Board.Assisted; got != c.assisted {
			t.Errorf("%s: assisted is %v", c.who, got)
		}
	}
}

func TestALongRouteIsRefusedAndAWorseOneKeepsNoMoves(t *testing.T) {
	ada := newSite(t).connect("ada")
	submit := func(padding string) (*play.Receipt, error) {
		return ada.Submit(t.Context(), easy, func() ([]byte, error) { return []byte(padding + easyRoute), nil })
	}
	if _, err := submit("49999(du)"); err == nil || !strings.Contains(err.Error(), "100,000 moves") {
		t.Errorf("got %v", err)
	}
	for _, padding := range []string{"49998(du)", "", "49998(du)"} {
		must(submit(padding))
	}
	runs := ada.exportedRuns()
	if len(runs) != 3 || len(runs[0].Route) != 99_999 || runs[1].Route != easyRoute || runs[2].Route != "" {
		t.Errorf("%d runs were exported", len(runs))
	}
}

func TestDeletingAPlayerEndsItsSessionsAndNoOthers(t *testing.T) {
	s := newSite(t)
	s.connect("ada").win(easy, easyRoute)
	own, _ := s.connect("ada").List(t.Context(), nil)
	other, _ := s.connect("bob").List(t.Context(), nil)
	must(0, s.connect("ada").DeleteMe(t.Context()))
	if fmt.Sprint(context.Cause(own)) != backend.ErrDeleted.Error() || other.Err() != nil ||
		len(s.connect("").top(easy, false)) > 0 {
		t.Errorf("the sessions ended with %v and %v", context.Cause(own), other.Err())
	}
}
