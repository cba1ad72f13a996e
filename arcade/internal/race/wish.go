package race

import (
	"cmp"

	"ssh-arcade/levels"
)

// Wish says which room an entrant wants.
type Wish struct {
	// Code names a room, which is made if it is new. Empty is a quick match.
	Code string
	// The rest is the setup of a new room, and the one that a quick match has to have. Nil stands for any.
	Game    *levels.Game
	Variant *string
	Size    *levels.Size
}

// WishFor returns the wish for a quick match on just that setup.
func WishFor(setup levels.RaceSetup) Wish {
	return Wish{Game: setup.Game, Variant: &setup.Variant, Size: &setup.Size}
}

// Fits reports whether a setup has all that is wished for.
func (w Wish) Fits(setup levels.RaceSetup) bool { return w.over(setup) == setup }

// over returns a setup with what is wished for in place of its own.
func (w Wish) over(setup levels.RaceSetup) levels.RaceSetup {
	return levels.RaceSetup{
		Game:    cmp.Or(w.Game, setup.Game),
		Variant: *cmp.Or(w.Variant, &setup.Variant),
		Size:    *cmp.Or(w.Size, &setup.Size),
	}
}
