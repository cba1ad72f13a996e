package arcade

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// In darkTwin the way to the granary lights only the top rows. What lies below is the secret.
const darkTwin = `Time: 20
Dark: 2
#########################
#M.....................G#
#.#######################
#.#######################
#.#######################
`

// The twins' cats stay out of sight: they are held by a hedge.
var darkSecrets = [2]string{
	"#.......................#\n#.#####################.#\n#..........C............#\n#########################\n",
	"#.#...#...#...#...#...#.#\n#...#...#...#...#...#...#\n###################C#####\n#########################\n",
}

// picture is all that can be seen of a screen: its text, and a checksum of each row's colours.
func (c *console) picture() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	picture := c.emulator.String()
	for y := range c.emulator.Height() {
		colors := crc32.NewIEEE()
		for x := range c.emulator.Width() {
			cell := c.emulator.CellAt(x, y)
			fmt.Fprint(colors, cell.Style.Bg)
			if cell.Content != " " {
				fmt.Fprint(colors, cell.Style.Fg)
			}
		}
		picture += fmt.Sprintf(" %x", colors.Sum32())
	}
	return picture
}

// darkFrames returns every screen that shows the maze to a player and a spectator, with its colours.
func darkFrames(t *testing.T, secret string) (frames []string) {
	s := startSite(t, withLevels("twin.txt", darkTwin+secret))
	s.named("ada")
	route := strings.Repeat("r", 22)
	shoot := func(c *console, texts ...string) *console {
		t.Helper()
		frames = append(frames, c.sees(texts...).picture())
		return c
	}
	ada := shoot(s.connect("ada", "play twin/1"), "Ready?")
	shoot(ada.send("fe", enter), "Moves 0 ", "!Ready?")
	fan := s.connect("fan", "watch ada")
	s.typeRoute(ada, route[:9])
	shoot(fan, "Moves 9 ").drop()
	shoot(ada, "Moves 9 ")
	shoot(ada.send("m"), "Moves 9 ", "!►").send("m").sees("►")
	s.advance(time.Minute)
	shoot(ada, "TIME UP").send("fer").sees("Moves 0 ")
	s.typeRoute(ada, route).sees("YOU WIN").send("v")
	shoot(ada, "!YOU WIN", "your trail")
	shoot(ada.send("p"), "replay").send("q").sees("!replay of")
	list := s.connect("ada", "").choose("Maze").choose("twin")
	shoot(list, "twin/1", "rank #1", " "+strings.Repeat("▄", 25)+" ").drop() // the foot of its own preview
	ada.send("g").sees("Ghost: your best").send(enter).sees("!Ready?")
	s.advance(time.Second)
	shoot(ada, "0.9 s behind")
	return frames
}

func TestWhatTheMouseHasNotSeenChangesNoScreen(t *testing.T) {
	t.Parallel()
	one, other := darkFrames(t, darkSecrets[0]), darkFrames(t, darkSecrets[1])
	for i := range one {
		if one[i] != other[i] {
			t.Errorf("screen %d tells the twins apart:\n%s\n%s", i, one[i], other[i])
		}
	}
}

func TestNoByteShowsAPieceOrAGhostInTheDark(t *testing.T) {
	const cheese, granary, ghost = "o__o", "^^", "G"
	s := newSite(t, withLevels("far.txt", "Dark: 2\n#####################\n#M...........o...G..#\n#####################\n"))
	s.named("ada", "bob")
	sent := func(c *console, from int) (found []string) {
		printed := ansi.Strip(c.output()[from:])
		for _, art := range []string{cheese, granary, ghost} {
			if strings.Contains(printed, art) {
				found = append(found, art)
			}
		}
		return found
	}
	ada := s.connectPlain("ada", "play far/1").send(enter).sees("tab run")
	s.typeRoute(ada, strings.Repeat("r", 16)).sees("YOU WIN")
	if found := sent(ada, 0); len(found) < 2 {
		t.Fatalf("a whole run showed only %q", found)
	}

	bob := s.connectPlain("bob", "play far/1").sees("Ready?").send("g").sees("Ghost: the record").send(enter).sees("tab run")
	s.advance(160 * time.Millisecond)
	bob.seesRival('G')
	s.advance(time.Second)
	bob.sees("1.1 s behind")
	beyond := len(bob.output())
	s.advance(100 * time.Millisecond)
	bob.sees("1.2 s behind").send("m").settle()
	s.advance(time.Minute)
	bob.sees("TIME UP")
	if found := sent(bob, beyond); len(found) > 0 || !slices.Equal(sent(bob, 0), []string{ghost}) {
		t.Errorf("bob was sent %q, and %q once the ghost was out of sight", sent(bob, 0), found)
	}
}

// connectPlain opens a session that is drawn in letters.
func (s *site) connectPlain(who, command string) *console {
	s.t.Helper()
	c := s.newConsole(who, 80, 24)
	if err := errors.Join(c.session.Setenv("NO_COLOR", "1"), c.start(command, "xterm-256color", 80, 24)); err != nil {
		s.t.Fatal(err)
	}
	return c
}
