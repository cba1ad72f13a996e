package parse

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"ssh-arcade/levels/internal/runlength"
)

// routeFile gathers the routes of a file that is given as a route.
type routeFile struct {
	board   *board
	routes  []note
	reverse bool  // there is a game in reverse mode
	heading bool  // the last line of text was a heading such as "Solution"
	joining bool  // only blank lines have followed the last route
	typo    error // in a line that is mostly moves
	stray   error // in the first line of text
	// noRouteBefore is the line after a run of bare numbers.
	noRouteBefore int
	joined        strings.Builder // the last route
}

// Route returns the route in a file, expanded. It may stand under a heading or after its board.
func Route(data []byte, maxMoves int) (string, error) {
	var f routeFile
	err := eachBoard(encodingOf(data, Encoding{}).decode(data), f.addBoard, f.read)
	switch {
	case err != nil:
		return "", err
	case f.typo != nil:
		return "", f.typo
	case len(f.routes) == 0 && f.reverse:
		return "", ErrReverse
	case len(f.routes) == 0 && f.board != nil:
		return "", errors.New("there is a board, but no route after it")
	case len(f.routes) == 0:
		return "", f.stray
	}
	if len(f.routes) > 1 && f.board != nil {
		s := newScanner(len(data), Options{MaxMoves: maxMoves, Only: 1}, nil)
		if level, _ := f.board.build(s.builder(settings{})); level != nil {
			if route, _ := s.bestRoute(level, f.routes); route != "" {
				return route, nil
			}
		}
	}
	if len(f.routes) > 1 && (!f.routes[0].certain || !f.routes[1].certain) {
		return "", fmt.Errorf("there are routes at lines %d and %d; keep one", f.routes[0].line, f.routes[1].line)
	}
	route, err := runlength.Expand(f.routes[0].route, maxMoves)
	return route, routeError(err, maxMoves)
}

func (f *routeFile) addBoard(found *board) error {
	if f.board != nil {
		return fmt.Errorf("there are boards at lines %d and %d; keep one level and its route", f.board.line, found.line)
	}
	*f = routeFile{board: found} // what came before it is a title, even if it is spelled like a route
	return nil
}

// read takes in the line or the route at c, and returns its last line.
func (f *routeFile) read(c cursor) cursor {
	n := noteOf(c)
	if c.blank() || only(c.text, routeFiller) {
		return c
	}
	if n.key == proseKey {
		return proseEnd(c)
	}
	moves := n.whole
	// A heading can have the route on its own line.
	if colon := strings.LastIndexByte(moves, ':'); colon >= 0 && isRouteHeading(moves) {
		moves, f.heading, f.joining = moves[colon+1:], true, false
	}
	if n.key != commentKey && routeLike(moves) && c.number >= f.noRouteBefore {
		route, last := routeAt(moves, c)
		if strings.ContainsAny(route, moveLetters) {
			f.add(note{line: c.number, route: route, certain: f.heading})
			return last
		}
		f.noRouteBefore = afterNumbers(c)
	}
	f.heading, f.joining = f.heading || isRouteHeading(n.whole), false
	if f.stray == nil {
		f.stray = notARoute(n.whole)
	}
	if f.typo == nil && (n.key == plainKey || n.key == solutionKey) && isMostlyMoves(moves) {
		f.typo = notARoute(moves)
	}
	return c
}

func (f *routeFile) add(n note) {
	f.heading = false
	if isReverse(n.route) {
		f.reverse, f.joining = true, false
		return
	}
	if !f.joining && len(f.routes) < maxNotes {
		f.routes, f.joining = append(f.routes, n), true
		f.joined.Reset()
	}
	if f.joining {
		f.joined.WriteString(n.route)
		f.routes[len(f.routes)-1].route = f.joined.String()
	}
}

func isRouteHeading(text string) bool {
	name, _, _ := strings.Cut(strings.ToLower(text), ":")
	return strings.Contains(name, "solution") || strings.Contains(name, "route") ||
		strings.Contains(name, "moves") || strings.Contains(name, "lurd") && name != strings.ToLower(text)
}

// isMostlyMoves tells a route with a mistake in it from a heading.
func isMostlyMoves(text string) bool {
	var moves, others int
	for _, r := range text {
		if strings.ContainsRune(moveLetters, r) {
			moves++
		} else if !strings.ContainsRune(packing+routeFiller, r) {
			others++
		}
	}
	return moves > 2*others
}

func notARoute(text string) error {
	for _, r := range text {
		if !strings.ContainsRune(moveLetters+packing+"*", r) && !unicode.IsSpace(r) {
			return fmt.Errorf("the route has %q, which is not one of l, u, r and d", r)
		}
	}
	return errors.New("the route has none of l, u, r and d")
}
