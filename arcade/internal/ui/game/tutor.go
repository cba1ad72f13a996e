package game

import (
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// ideas are what the tutorial's levels are about, by number. Each is said until the first push.
var ideas = map[int]string{
	2: "You can push, but never pull. Push the box to the right.",
	3: "A box in a corner is stuck for good. Get behind this one.",
	4: "Push a box out of your way, and bring it back later.",
	5: "To get behind a box, first push it away from its goal.",
	6: "One box can block another. Which should go first?",
	7: "A box on a goal can still move, and sometimes it has to.",
	8: "A box may have to pass over one goal to reach another.",
	9: "Park one box out of the way while you deal with the other.",
}

// tutor teaches in the tutorial: one line at a time, chosen by what the player has just done. A line fits the
// smallest window.
type tutor struct {
	lesson int
	// moves is the count at the last look. A resumed level has its own line, so nothing is said until it changes.
	moves int
	quiet bool
	// undid is set if the last change took moves back, and knowsUndo once any has.
	undid, knowsUndo bool
}

// newTutor returns nil outside the tutorial, and for a lesson that is won.
func newTutor(game *play.Game, won bool) *tutor {
	id, moves := game.Level().ID, game.Position().Score.Moves
	if id.Pack != levels.TutorialPack || won {
		return nil
	}
	return &tutor{lesson: id.Number, moves: moves, quiet: moves > 0}
}

func (tu *tutor) notice(at play.Position) {
	if moves := at.Score.Moves; moves != tu.moves {
		tu.undid, tu.moves, tu.quiet = moves < tu.moves, moves, false
		tu.knowsUndo = tu.knowsUndo || tu.undid
	}
}

// line returns what there is to say of a position that is not lost, if anything.
func (tu *tutor) line(at play.Position) string {
	switch pushed := at.Score.Pushes > 0; {
	case tu.quiet:
		return ""
	case tu.undid && at.Score.Moves > 0:
		return "Undone moves do not count. y redoes, and r starts again."
	case tu.lesson == 1 && pushed:
		return "Push the box onto the goal to win."
	case tu.lesson == 1 && besideBox(at):
		return "Walk into the box to push it."
	case tu.lesson == 1:
		return "That is you. Walk up to the box with the arrow keys."
	case !pushed:
		return ideas[tu.lesson]
	case tu.lesson == 2 && !tu.knowsUndo:
		return "Now walk round and push it down. A wrong move? u undoes."
	case tu.lesson == 2:
		return "Walk round the box, and push it down to the goal."
	default:
		return ""
	}
}

// lostLine is the alert for someone who may not know yet what a lost position is.
const lostLine = "Lost: you cannot pull a box back. Press u to undo."

func besideBox(at play.Position) bool {
	for _, d := range grid.Dirs() {
		if at.State.Tile(at.State.Player().Step(d)) == grid.Box {
			return true
		}
	}
	return false
}
