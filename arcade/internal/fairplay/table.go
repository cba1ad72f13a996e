// Package fairplay decides who may see what of a level, and what counts on which
// board. It goes by a level's playable content, so a copy that is decorated,
// turned, mirrored or given another time limit is treated as the level itself.
package fairplay

// Thing is something that a player may want of a level.
type Thing uint8

// The things.
const (
	// Board is the board outside a run, as text or as a preview.
	Board Thing = iota
	Hint
	// Routes are the shortest route and the others.
	Routes
	// Copy is a draft with the level's board, to edit or to publish.
	Copy
	// OwnMoves are the player's, as a replay, a solution or an export.
	OwnMoves
	// OthersMoves are anyone else's, as a replay or a ghost.
	OthersMoves
	// Spectating is OthersMoves as they are made.
	Spectating
	// Submission is a route that was made elsewhere. Its run is Pasted.
	Submission
	// Light is the whole of a dark board, on the screens that its player can reach from a run.
	Light
	// Onlooking is the board and anyone's moves on a web page. Its reader is no player, so it cannot count as help.
	Onlooking
)

type rule uint8

const (
	free rule = iota
	// help puts the player's later runs on the assisted board.
	help
	// afterWin is refused to a player who has not won the level.
	afterWin
	refused
)

// table has a row for each thing. A puzzle's test is to find the route; a time
// trial's is to run it, so there the route is no secret unless it is sealed.
var table = [...]struct {
	plural                                   string
	puzzle, trial, sealedPuzzle, sealedTrial rule
}{
	Board:       {"previews", free, free, free, refused},
	Hint:        {"hints", help, free, refused, refused},
	Routes:      {"routes", help, free, refused, refused},
	Copy:        {"copies", free, free, refused, refused},
	OwnMoves:    {"solutions or replays", free, free, refused, refused},
	OthersMoves: {"replays or ghosts", help, free, refused, refused},
	Spectating:  {"spectators", help, free, refused, refused},
	Submission:  {"submitted solutions", free, refused, refused, refused},
	Light:       {"lit views", afterWin, afterWin, refused, refused},
	Onlooking:   {"web pages", free, free, refused, refused},
}

func ruleFor(thing Thing, puzzle, sealed bool) rule {
	switch row := table[thing]; {
	case sealed && puzzle:
		return row.sealedPuzzle
	case sealed:
		return row.sealedTrial
	case puzzle:
		return row.puzzle
	default:
		return row.trial
	}
}
