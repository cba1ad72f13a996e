package parse

import (
	"errors"
	"fmt"
	"strings"

	"ssh-arcade/levels/internal/runlength"
)

const (
	moveLetters = "lurdLURD"
	digits      = "0123456789"
	packing     = digits + "()"
	// A game in reverse mode has its jumps in square brackets.
	jumps = "[]"
	// A saved game marks with a star how far it has been played.
	routeFiller = "* \t"
)

func routeError(err error, maxMoves int) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, runlength.ErrTooLong):
		return fmt.Errorf("the route is longer than the limit of %s moves", withCommas(maxMoves))
	default:
		return fmt.Errorf("in the route, %w", err)
	}
}

// routeLike reports whether a line could be a part of a saved route.
func routeLike(text string) bool {
	return only(text, moveLetters+packing+jumps+routeFiller) && strings.ContainsAny(text, moveLetters+packing)
}

func isReverse(route string) bool { return strings.ContainsAny(route, jumps) }

// afterNumbers returns the number of the line after the run of bare numbers at c.
func afterNumbers(c cursor) int {
	next := c.next()
	for routeLike(next.text) {
		next = next.next()
	}
	return next.number
}

var withoutFiller = strings.NewReplacer("*", "", " ", "", "\t", "")

// routeAt joins the lines of a saved route that begins with first and goes on
// at the line after c. It returns the last line of the route as well.
func routeAt(first string, c cursor) (string, cursor) {
	var joined strings.Builder
	joined.WriteString(first)
	size := joined.Len()
	for next := c.next(); routeLike(next.text); next = next.next() {
		joined.WriteString(next.text)
		// A bare number at the end is not a count but the next level's title.
		if !only(next.text, digits+" \t") {
			c, size = next, joined.Len()
		}
	}
	return withoutFiller.Replace(joined.String()[:size]), c
}
