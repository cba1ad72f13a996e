package parse

import "strings"

// Joining files, of which one lacks its last line end, puts two lines on one. Collections come as a file for each
// board and one for each solution, so those two lines are a route and the edge of a board.

const (
	routeCharacters = moveLetters + packing
	// longerThanAName is more of a route's characters than any title or author ends in.
	longerThanAName = 24
)

// seamIn returns where a second line starts within a line, or else the line's length.
func seamIn(line string) int {
	if len(line) == 0 {
		return 0
	}
	// This is asked of every line, and most are told by their last character.
	switch last := line[len(line)-1]; {
	case last == '#' && strings.IndexByte(routeCharacters, line[0]) >= 0:
		if edge := strings.TrimLeft(line, routeCharacters); isEdge(edge) && isWholeRoute(line[:len(line)-len(edge)]) {
			return len(line) - len(edge)
		}
	case strings.IndexByte(routeCharacters, last) >= 0:
		before := strings.TrimRight(line, routeCharacters)
		route := line[len(before):]
		isCredited := strings.HasPrefix(before, "Title: ") || strings.HasPrefix(before, "Author: ")
		if isWholeRoute(route) && (isEdge(before) || isCredited && len(route) >= longerThanAName) {
			return len(before)
		}
	}
	return len(line)
}

// isEdge reports whether text could be the first or the last row of a board.
func isEdge(text string) bool {
	return strings.HasSuffix(text, "#") && only(text, "# *") && strings.Count(text, "#") >= 3
}

// isWholeRoute tells moves from a word, and from a mistyped square or two.
func isWholeRoute(text string) bool {
	return len(text) >= 3 && strings.ContainsAny(text, moveLetters) && !isWord(text)
}
