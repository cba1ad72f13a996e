package race

import (
	"cmp"

	"ssh-arcade/levels"
)

// Wish says which room an entrant wants.
type Wish struct {
	// Code names a room, which is made if it is new. Empty is a quick match.
	Code string
	// The rest is the course of a new room, and the one that a quick match has to have. Nil stands for any.
	Game    *levels.Game
	Variant *string
	Size    *levels.Size
}

// WishFor returns the wish for a quick match on just that course.
func WishFor(course levels.Course) Wish {
	return Wish{Game: course.Game, Variant: &course.Variant, Size: &course.Size}
}

// Fits reports whether a course has all that is wished for.
func (w Wish) Fits(course levels.Course) bool { return w.over(course) == course }

// over returns a course with what is wished for in place of its own.
func (w Wish) over(course levels.Course) levels.Course {
	return levels.Course{
		Game:    cmp.Or(w.Game, course.Game),
		Variant: *cmp.Or(w.Variant, &course.Variant),
		Size:    *cmp.Or(w.Size, &course.Size),
	}
}
