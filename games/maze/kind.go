package maze

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ssh-arcade/games/grid"
)

// Kind is the set of ways in which a maze differs from the plain one.
type Kind uint8

// The kinds, which combine with |.
const (
	Dark Kind = 1 << iota
	Cheese
	Cat
	Plain Kind = 0
)

var kindNames = []string{"dark", "cheese", "cat"} // in the order of the bits

// KindOf returns the kind that has all the named ones.
func KindOf(names ...string) (Kind, error) {
	kind := Plain
	for _, name := range names {
		bit := slices.Index(kindNames, strings.ToLower(strings.TrimSpace(name)))
		if bit < 0 {
			return Plain, fmt.Errorf("%q is no kind of maze: there are dark, cheese and cat", name)
		}
		kind |= 1 << bit
	}
	return kind, nil
}

// Has reports whether the kind includes any of another.
func (k Kind) Has(other Kind) bool { return k&other != 0 }

// Names returns the names that KindOf takes. Plain has none.
func (k Kind) Names() []string {
	names := []string{}
	for bit, name := range kindNames {
		if k.Has(1 << bit) {
			names = append(names, name)
		}
	}
	return names
}

// Kind returns how the maze differs from the plain one.
func (l *Level) Kind() (kind Kind) {
	if l.dark > 0 {
		kind |= Dark
	}
	if len(l.cheese) > 0 {
		kind |= Cheese
	}
	if l.cat != noCat {
		kind |= Cat
	}
	return kind
}

// extraTime is for planning a tour, for working out the cat, and for exploring in the dark.
func (l *Level) extraTime() time.Duration {
	extra := time.Duration(len(l.cheese)) * 2 * time.Second
	if l.cat != noCat {
		extra += 30 * time.Second
	}
	if l.dark > 0 {
		extra += time.Duration(len(l.tiles.Find(grid.Floor))) * 250 * time.Millisecond
	}
	return extra
}
