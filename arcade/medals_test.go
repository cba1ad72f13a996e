package arcade

import (
	"strings"
	"testing"
	"time"
)

// seesRival waits for a rival's letter on the board, which is left of the minimap.
func (c *console) seesRival(letter rune) {
	c.t.Helper()
	eventually(c.t, "the rival "+string(letter), func() bool {
		for _, row := range strings.Split(c.screen(), "\n")[1:22] {
			if cells := []rune(row); strings.ContainsRune(string(cells[:min(len(cells), 50)]), letter) {
				return true
			}
		}
		return false
	}, c.screen)
}

// twoSteps takes 0.4 s to react, two steps and one key.
const (
	twoSteps       = "#####\n#M.G#\n#####\n"
	twoStepsMedals = `"medals_ms":{"bronze":3000,"silver":1500,"gold":900,"author":600}`
)

func TestAWinShowsItsMedalAndOneKeyRetries(t *testing.T) {
	s := newSite(t, withLevels("tiny.txt", twoSteps))
	c := s.connect("ada", "play tiny/1").sees("bronze 3.0 s  silver 1.5 s  gold 0.9 s  author 0.6 s").send(enter)
	for _, run := range []struct {
		took       time.Duration
		name, next string
	}{
		{3250 * time.Millisecond, "No medal", "0.250 s to bronze (3.0 s)"},
		{1500 * time.Millisecond, "SILVER MEDAL", "0.600 s to gold (0.9 s)"},
		{600 * time.Millisecond, "AUTHOR MEDAL", "There is none higher."},
	} {
		c.sees("Moves 0 ", "!Ready?", "!YOU WIN")
		s.advance(run.took / 2)
		c.send(right).sees("Moves 1 ")
		s.advance(run.took / 2)
		c.send(right).sees(run.name, run.next).send("r")
	}
}

func TestTheListShowsTheMedalThatWasWon(t *testing.T) {
	s := newSite(t)
	s.typeRoute(s.connect("ada", "play maze/1").send(enter).sees("tab run"), s.shortest("maze/1")).sees("AUTHOR MEDAL")
	s.connect("ada", "").choose("Maze").sees("packs").send(enter).sees("A  1 First Crumb").send(up).sees("B 7.0  S 3.5  G 2.1  A 1.4")
}

func TestAPublishedMazeKeepsItsMedals(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	s.ok("ada", "upload short", twoSteps)
	s.restart()
	if got := s.ok("ada", "levels community --json"); !strings.Contains(got, twoStepsMedals) {
		t.Errorf("the list is %s", got)
	}
	if got := s.ok("ada", "levels classic --json"); strings.Contains(got, "medals") {
		t.Errorf("Sokoban has medals: %s", got)
	}
}
