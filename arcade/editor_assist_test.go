package arcade

import (
	"strings"
	"testing"
)

func TestRoutesInTheEditorMarkOnlyMazesThatTheArcadeHas(t *testing.T) {
	s := newSite(t, withLevels("ring.txt", "Time: 77\n"+ringMaze), withLevels("bend.txt", bendMaze))
	s.named("ada", "bob")

	// An edited copy marks its original, and not itself.
	s.connect("ada", "play bend/1").send("e", right, down, " fy").sees("routes").send(ctrlC).ends()
	s.connect("ada", "play bend/1").sees("(assisted)")
	edited := s.ok("ada", "show draft/1")
	s.ok("bob", "upload Edited", edited)
	s.connect("ada", "play community/1").sees("Edited", "!(assisted)")

	// A draft without an original marks the level with its walls, whatever the limits.
	s.ok("bob", "upload Ring --draft", "Time: 99\n"+ringMaze)
	s.connect("bob", "").choose("Workshop").choose("Ring").sees("EDIT").send("fy").sees("2 routes")
	s.connect("bob", "play ring/1").sees("(assisted)")

	// Publishing marks a draft whose routes were seen.
	s.ok("ada", "upload Wider --draft", strings.ReplaceAll(ringMaze, "#\n", "##\n"))
	c := s.connect("ada", "").choose("Workshop").choose("Wider").sees("EDIT").send("fy").sees("2 routes")
	c.send("qxy").sees("Published as community/2")
	s.connect("ada", "play community/2").sees("(assisted)")
}
