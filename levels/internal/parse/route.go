package parse

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"ssh-arcade/levels/internal/runlength"
)

const (
	moveLetters = "lurdLURD"
	digits      = "0123456789"
	packing     = digits + "()"
	// A saved game marks with a star how far it has been played.
	routeFiller = "*\ufeff"
)

// Route joins the lines of a route and expands its counts and groups.
func Route(text string, maxMoves int) (string, error) {
	packed, err := joinRoute(text)
	if err != nil {
		return "", err
	}
	route, err := runlength.Expand(packed, maxMoves)
	return route, routeError(err, maxMoves)
}

func joinRoute(text string) (string, error) {
	var packed strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune(moveLetters+packing, r):
			packed.WriteRune(r)
		case !unicode.IsSpace(r) && !strings.ContainsRune(routeFiller, r):
			return "", fmt.Errorf("the route has %q, which is not one of l, u, r and d", r)
		}
	}
	return packed.String(), nil
}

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
	return only(text, moveLetters+packing+"* \t") && strings.ContainsAny(text, moveLetters+packing)
}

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
	packed, _ := joinRoute(joined.String()[:size]) // routeLike lets nothing else in
	return packed, c
}
