package arcade

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ssh-arcade/levels"
)

func (s *site) startRush(game string) *console {
	s.t.Helper()
	c := s.connect("ada", "rush "+game).sees("Three minutes")
	return c.send(enter).sees("Level 1 ", "worth", "Time 3:00", "Score 0 ")
}

// rushLevel returns the level of the one rush that is under way, and a shortest route.
func (s *site) rushLevel() (levels.Level, string) {
	s.t.Helper()
	seals := s.arcade.services.Rush.OpenSeals()
	if len(seals) != 1 {
		s.t.Fatalf("%d levels are in play", len(seals))
	}
	level := seals[0].Level
	if level.Game.Shortest != nil {
		return level, level.Game.Shortest(level.Board)
	}
	route, _ := level.Game.NewSolver(level.Board).Solve(s.t.Context(), level.Board.Start(), true, 0)
	return level, route
}

// winRushLevel wins a level at par, and waits for the next.
func (s *site) winRushLevel(c *console, number int) *console {
	s.t.Helper()
	_, route := s.rushLevel()
	s.advance(2 * time.Second)
	return s.typeRoute(c, route).sees(fmt.Sprintf("Level %d ", number+1), "at par!")
}

type storedRush struct {
	Game          string
	Score, Levels int
}

// hasRushes waits for the store to have just some rushes of ada, in any order.
func (s *site) hasRushes(want ...storedRush) {
	s.t.Helper()
	s.named("ada")
	player, _ := s.arcade.services.Players.Find("ada")
	var got []storedRush
	eventually(s.t, fmt.Sprint("the rushes ", want), func() bool {
		got = nil
		for _, r := range must(s.arcade.services.Store.RushesOf(s.t.Context(), player.ID)) {
			got = append(got, storedRush{r.Game, r.Score, r.Levels})
		}
		missing := func(r storedRush) bool { return !slices.Contains(got, r) }
		return len(got) == len(want) && !slices.ContainsFunc(want, missing)
	}, func() string { return fmt.Sprint(got) })
}

func TestAWholeRushToItsResultItsReplaysAndAnother(t *testing.T) {
	for _, game := range []string{"sokoban", "maze"} {
		t.Run(game, func(t *testing.T) {
			s := newSite(t)
			s.named("ada")
			c := s.startRush(game)
			first, _ := s.rushLevel()
			s.winRushLevel(c, 1).sees("+100", "Score 100 ", "worth 110")
			skipped, _ := s.rushLevel()
			c.send("n").sees("Level 3 ", "worth", "Skipped, for 10 s", "Time 2:4")
			s.winRushLevel(c, 3).sees("Score 220 ")
			s.advance(3 * time.Minute)
			c.sees("Time is up", "NEW PERSONAL BEST: 220", "2 levels won", "skipped", "not won", "4 rushes to go")

			c.send("p").sees("replay of ada", fmt.Sprintf("Move 0/%d", first.Par)).send("q").sees("Time is up")
			c.send(down, "o").sees("replay of par", fmt.Sprintf("Move 0/%d", skipped.Par)).send("q").sees("Time is up")
			c.send(enter).sees("Level 1 ", "worth", "Time 3:00", "Score 0 ")
			if again, _ := s.rushLevel(); again.Key == first.Key {
				t.Error("the second rush began as the first did")
			}
			c.send("q").sees("End this rush?").send("y")
			c.sees("Ended early", "Score 0. Your best is 220.", "3 rushes to go")
			s.restart()
			s.hasRushes(storedRush{game, 220, 2}, storedRush{game, 0, 0})
			s.connect("ada", "rush "+game).sees("Your best", "Provisional: 2 of 5")
		})
	}
}

func TestTheResultShowsTheChangeOnTheLadder(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "rush sokoban").sees("Three minutes")
	for i, want := range []string{
		"4 rushes to go", "3 rushes to go", "2 rushes to go", "1 rush to go", "On the ladder at #1, with 33",
		"Ladder: #1, with 66 (+33)", "Ladder: #1, with 100 (+34)", "Ladder: #1, still with 100",
	} {
		s.advance(time.Minute)
		c.send(enter).sees("Level 1 ", "worth")
		if i >= 3 {
			s.winRushLevel(c, 1)
		}
		c.send("qy").sees(want)
	}
	c.send("b").sees("!Ended early").send("q").sees("Ended early").send("g").sees("Ladder #1 with 100")
}

func TestTheStartScreenChoosesTheGameAndNothingCountsBeforeEnter(t *testing.T) {
	s := newSite(t)
	s.refused("ada", "rush chess", 1, `no rush in "chess"; try sokoban or maze`)
	s.connect("ada", "rush Maze").sees("starts the Maze rush").send(ctrlC).ends()
	c := s.connect("ada", "rush maze").sees("starts the Maze rush").send(left).sees("starts the Sokoban rush")
	c.send(enter).sees("SOKOBAN RUSH", "Level 1 ", "worth").send(ctrlC).ends()
	s.hasRushes(storedRush{"sokoban", 0, 0})
}

func TestADroppedLineEndsARushWithItsScoreButAShutdownStrikesItOut(t *testing.T) {
	s := newSite(t)
	s.winRushLevel(s.startRush("maze"), 1).drop()
	s.hasRushes(storedRush{"maze", 100, 1})
	s.winRushLevel(s.startRush("sokoban"), 1)
	s.restart()
	s.hasRushes(storedRush{"maze", 100, 1})
}

func TestAPlayersSecondRushEndsTheFirst(t *testing.T) {
	s := newSite(t)
	first := s.winRushLevel(s.startRush("maze"), 1)
	second := s.startRush("sokoban")
	first.sees("Ended by your next rush", "BEST: 100")
	s.winRushLevel(second, 1)
	s.hasRushes(storedRush{"maze", 100, 1})
}

func TestARushIsSealedWhileItRuns(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	c := s.startRush("sokoban").sees("!hint")
	level, route := s.rushLevel()
	s.connect("bob", "watch ada").sees("in a rush", "!Moves")
	s.says("bob", "who", "in a rush")
	c.send("\x1b[200~", route, "\x1b[201~").sees("ignored in a rush", "Moves 0")

	rows := strings.Split(strings.TrimRight(level.Board.Text(), "\n"), "\n")
	slices.Reverse(rows)
	flipped := strings.Join(rows, "\n") + "\n"
	s.refused("bob", "upload copy", 1, "would give away a rush", flipped)
	c.send("qy").sees("Ended early")
	s.ok("bob", "upload copy", flipped)
	s.says("bob", "who", "!in a rush")
}

func TestRoutesSentAtOnceScoreNothingAndAreListedForAnAdmin(t *testing.T) {
	s := newSite(t)
	c := s.startRush("sokoban")
	for number := range 3 {
		_, route := s.rushLevel()
		s.advance(5 * time.Second)
		c.send(keysFor(route)).sees(fmt.Sprintf("Level %d ", number+2), "No points", "Score 0 ")
	}
	c.send("qy").sees("too fast", "4 rushes to go")
	suspects := must(s.arcade.services.Store.InhumanRushes(t.Context(), 10))
	if len(suspects) != 1 || suspects[0].Inhuman != "3 of 3 levels pasted" {
		t.Errorf("the suspects are %+v", suspects)
	}
}

func TestAGuestRushesInTheSmallestPlainWindow(t *testing.T) {
	s := newSite(t)
	c := s.connectWith(guest, "rush maze", "vt100", 60, 20).sees("Three minutes", "even if you leave")
	c.send(enter).sees("Level 1", "worth", "Time 3:00")
	_, route := s.rushLevel()
	s.advance(2 * time.Second)
	s.typeRoute(c, route).sees("Level 2").send("qy").sees("BEST: 100", "1 level won", "enter again", "!Saving")
}
