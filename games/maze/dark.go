package maze

import (
	"fmt"
	"iter"

	"ssh-arcade/games/grid"
)

// Dark: the mouse sees a disc around itself, over the walls, and remembers
// every square that it has seen. It sees the cat only within the disc.

const (
	// MaxDark is the greatest radius of sight in a dark maze.
	MaxDark = 9
	// pounce is how far from the mouse a cat can be that catches it on its next step.
	pounce = 2
)

// InDark returns the same maze, in which the mouse sees for a radius of squares. Zero lights all of it.
func (l *Level) InDark(radius int) (*Level, error) {
	switch {
	case radius < 0 || radius > MaxDark:
		return nil, fmt.Errorf("the dark radius must be from 1 to %d squares", MaxDark)
	case radius > 0 && radius < pounce && l.cat != noCat:
		return nil, fmt.Errorf("with a cat the dark radius must be at least %d, or it would strike unseen", pounce)
	}
	dark := *l
	dark.dark = radius
	return &dark, nil
}

// Lit returns the same maze without its darkness.
func (l *Level) Lit() *Level {
	lit := *l
	lit.dark = 0
	return &lit
}

// Dark returns how far the mouse sees, or zero if the maze is lit.
func (l *Level) Dark() int { return l.dark }

// inSight reports whether a mouse on one square sees another. The radius counts half a square more, for a round disc.
func (l *Level) inSight(from, p grid.Point) bool {
	return l.dark == 0 || p.SquaredDistance(from) <= l.dark*(l.dark+1)
}

// disc yields the squares in sight of one.
func (l *Level) disc(centre grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for y := centre.Y - l.dark; y <= centre.Y+l.dark; y++ {
			for x := centre.X - l.dark; x <= centre.X+l.dark; x++ {
				if p := (grid.Point{X: x, Y: y}); l.tiles.Contains(p) && l.inSight(centre, p) && !yield(p) {
					return
				}
			}
		}
	}
}

// sight is what the mouse has seen, and from where. It is nil in a lit maze, and never changed.
type sight struct{ seen, trodden squares }

func (l *Level) firstSight() *sight {
	if l.dark == 0 {
		return nil
	}
	return new(sight).entering(l, l.mouse)
}

func (s *sight) hides(p grid.Point) bool { return s != nil && !s.seen.has(p) }

// entering adds the view from p. It returns s itself if the mouse has been there.
func (s *sight) entering(l *Level, p grid.Point) *sight {
	if s == nil || s.trodden.has(p) {
		return s
	}
	next := *s
	next.trodden.set(p, true, &s.trodden)
	for q := range l.disc(p) {
		next.seen.set(q, true, &s.seen)
	}
	return &next
}

// leaving takes back the first visit to p, from its neighbour back.
func (s *sight) leaving(l *Level, p, back grid.Point) *sight {
	before := *s
	before.trodden.set(p, false, &s.trodden)
	for q := range l.disc(p) {
		if !l.inSight(back, q) && !before.trodden.hasAny(l.disc(q)) {
			before.seen.set(q, false, &s.seen)
		}
	}
	return &before
}
