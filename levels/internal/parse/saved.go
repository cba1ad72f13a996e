package parse

import (
	"errors"
	"regexp"
	"strings"

	"ssh-arcade/levels/internal/runlength"
)

// ErrReverse is the fault of a game in reverse mode.
var ErrReverse = errors.New("the route is a game in reverse mode, which pulls the boxes")

// Saved is a solution or a saved game that stands after a board.
type Saved struct {
	Line int
	// InProgress is set if its title, or a mark of the current position, says that it need not win.
	InProgress bool

	packed string
	fault  error
}

// Len returns the number of moves without unpacking them, or why there is no route of at most maxMoves.
func (s Saved) Len(maxMoves int) (int, error) {
	if s.fault != nil {
		return 0, s.fault
	}
	moves, err := runlength.Measure(s.packed, maxMoves)
	return moves, routeError(err, maxMoves)
}

// Route returns the moves, with counts and groups expanded.
func (s Saved) Route(maxMoves int) (string, error) {
	if s.fault != nil {
		return "", s.fault
	}
	route, err := runlength.Expand(s.packed, maxMoves)
	return route, routeError(err, maxMoves)
}

// saved returns what a note holds if it is a route, or was meant for one.
func (n note) saved() (Saved, bool) {
	saved := Saved{Line: n.line, InProgress: n.inProgress, packed: n.route}
	switch {
	case n.mistyped && routeLike(n.text): // its counts or groups are wrong
		saved.packed = withoutFiller.Replace(n.text)
	case n.mistyped:
		saved.fault = notARoute(n.text)
	case n.key != routeKey:
		return saved, false
	case n.route == "":
		saved.fault = ErrReverse
	}
	return saved, true
}

// savedGameTitle matches what Sokoban programs call a game that is not a solution.
var savedGameTitle = regexp.MustCompile(`(?i)^(saved? ?game|snapshot|bookmark)`)

func (g *gap) afterSavedGameTitle() bool {
	return len(g.notes) > 0 && savedGameTitle.MatchString(g.notes[len(g.notes)-1].whole)
}

// routeAfterHeading returns the moves of a line such as "Solution (33/8): dlU".
func routeAfterHeading(n note) (string, bool) {
	colon := strings.LastIndexByte(n.whole, ':')
	if colon < 0 || n.key != plainKey && n.key != otherKey {
		return "", false
	}
	moves := n.whole[colon+1:]
	return moves, routeLike(moves) && strings.ContainsAny(moves, moveLetters) &&
		(isRouteHeading(n.whole) || savedGameTitle.MatchString(n.whole))
}

// isMistyped reports whether a note that is no route was meant for one.
func (g *gap) isMistyped(n note) bool {
	const longerThanAWord = 12
	return (n.key == plainKey || n.key == solutionKey) && isMostlyMoves(n.text) &&
		(len(n.text) >= longerThanAWord || n.key == solutionKey || g.afterRouteHeading())
}

// isRouteBeforeRemark reports whether the text before a semicolon is moves, and not a word of a title.
func isRouteBeforeRemark(text string) bool {
	text = strings.TrimSpace(text)
	return routeLike(text) && strings.ContainsAny(text, moveLetters) && !isWord(text)
}
