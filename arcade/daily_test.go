package arcade

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

const todaysMaze, todaysSokoban = "daily-maze/20300102", "daily-sokoban/20300102"

// board reads a level behind the players' backs.
func (s *site) board(name string) games.Level {
	id := must(levels.ParseID(name))
	if _, isDaily := daily.Of(id); isDaily {
		return must(s.arcade.services.Daily.Load(s.t.Context(), id)).Board
	}
	if id.Pack == workshop.CommunityPack {
		return must(s.arcade.services.Workshop.Load(s.t.Context(), id.Number)).Board
	}
	return must(s.arcade.services.Catalog.Load(id)).Board
}

func TestDailiesAreThisServersOwn(t *testing.T) {
	s := newSite(t)
	s.refused("ada", "show daily-sokoban/20300103", 1, "not 2030-01-03 yet")
	s.refused("ada", "top daily-maze/20300101", 1, "began on 2030-01-02")
	s.refused("ada", "top daily-maze/7", 1, "named by its date")
	maze := s.board(todaysMaze).Text()
	s.stop()
	must(s.database().Exec(`DELETE FROM dailies`)) // so that the secret alone has to give the same
	s.start()
	if s.board(todaysMaze).Text() != maze {
		t.Error("a restart changed the daily")
	}
	s.config.Data = t.TempDir()
	s.restart()
	if s.board(todaysMaze).Text() == maze {
		t.Error("another server has the same daily")
	}
}

func TestTheDailyMazeGivesOneAttempt(t *testing.T) {
	s := newSite(t)
	route := s.solve(s.board(todaysMaze))
	s.connect("ada", "play "+todaysMaze).sees("One ranked attempt").send("q").sees("DAILY")
	s.connect("ada", "play "+todaysMaze).sees("One ranked attempt").send(enter).sees("tab run").send("r").sees("your one ranked").drop()
	eventually(t, "the drop to be noticed", func() bool { return len(s.arcade.services.Sessions.All()) == 1 })
	s.restart()
	c := s.connect("ada", "play "+todaysMaze).sees("only practice").send(enter).sees("tab run")
	s.typeRoute(c, route).sees("YOU WIN", "Not ranked")

	first, second := s.connect("bob", "play "+todaysMaze).sees("One ranked"), s.connect("bob", "play "+todaysMaze).sees("One ranked")
	first.send(enter).sees("tab run")
	s.typeRoute(second.send(enter).sees("tab run"), route).sees("Not ranked")
	s.typeRoute(first, route).sees("#1 of 1", "!═", "!replay", "!routes", "!edit")
}

func TestMidnightOpensADailyAndKeepsTheStreak(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	solution := s.solve(s.board(todaysSokoban))
	s.refused("ada", "show "+todaysMaze, 1, "midnight")
	s.refused("ada", "submit "+todaysSokoban, 1, "midnight", solution)
	s.refused("ada", "upload copy", 1, todaysSokoban, s.ok("ada", "show "+todaysSokoban))
	flipped := slices.Collect(strings.Lines(s.ok("ada", "show "+todaysSokoban)))
	slices.Reverse(flipped)
	s.refused("ada", "upload flipped", 1, "would give away", flipped...)
	s.refused("ada", "upload decorated", 1, "would give away", s.ok("ada", "show "+todaysSokoban)+"*\n")
	ada := s.connect("ada", "").choose("Daily").send(enter).sees("Moves 0", "!hint", "!edit")
	s.connect(guest, "watch ada").sees("no spectators", "!Moves")
	s.plays(ada, solution).sees("you matched it").send("b", "p").sees("or replays").send("qq").sees("1 day", "√").
		send("x").sees("SSH Arcade 2030-01-02: sokoban at par, streak 1.").send("q")
	s.refused("ada", "solution "+todaysSokoban, 1, "midnight")

	late := s.connect("bob", "play "+todaysSokoban).sees("Moves 0")
	s.advance(s.config.Now().Truncate(24 * time.Hour).Add(24*time.Hour - time.Second).Sub(s.config.Now()))
	straddling := s.connect("bob", "play "+todaysMaze).send(enter).sees("tab run")
	s.typeRoute(straddling, s.solve(s.board(todaysMaze))).sees("#1 of 1", "!assisted")
	late.send(keysFor(solution[:1])).sees("(assisted)").send(keysFor(solution[1:])).sees("#1 of 1, assisted")

	ada.sees("2030-01-02", "1 day").send(right, enter).sees("daily-maze/20300103").send(enter).sees("tab run")
	s.typeRoute(ada, s.solve(s.board("daily-maze/20300103"))).sees("YOU WIN", "Streak: 2 days")
	if s.ok("ada", "solution "+todaysSokoban) != solution+"\n" || s.ok("ada", "show "+todaysMaze) == "" {
		t.Error("yesterday is still sealed")
	}
	s.advance(48 * time.Hour)
	if !strings.Contains(s.ok("ada", "daily --json"), `"streak":0`) {
		t.Errorf("after a missed day: %s", s.ok("ada", "daily --json"))
	}
}
