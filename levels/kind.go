package levels

import "context"

// Kind is how a level differs from its game's plain ones, which have the zero Kind.
type Kind struct {
	// Name is a word or a few, in lower case.
	Name string
	// Lesson teaches the difference in one line of at most 76 columns.
	Lesson string
	// Dark is set if a run shows only the squares that the player has been near.
	Dark bool
}

// Kind returns the level's kind, which a veil does not hide.
func (l Level) Kind() Kind {
	if v, veiled := l.Board.(*veil); veiled {
		return v.kind
	}
	if l.Board == nil || l.Game.KindOf == nil {
		return Kind{}
	}
	return l.Game.KindOf(l.Board)
}

// Maker makes a level from a seed.
type Maker func(ctx context.Context, size Size, seed [32]byte) (Solved, error)

// Variant is a kind of level that a game can make.
type Variant struct {
	Kind
	Fresh Maker
	// Daily is set if it has a turn as the daily level.
	Daily bool
}

// Variant returns the variant with a name. For any other name it returns the plain game, whose name is empty.
func (g *Game) Variant(name string) Variant {
	for _, v := range g.Variants {
		if v.Name == name {
			return v
		}
	}
	return Variant{Fresh: g.Fresh, Daily: true}
}

// VariantAfter returns the name that follows another, going round through the plain game's.
func (g *Game) VariantAfter(name string) string {
	previous := ""
	for _, v := range g.Variants {
		if previous == name {
			return v.Name
		}
		previous = v.Name
	}
	return ""
}

// DailyVariant returns the name of the variant whose turn it is on a day, counted from any first one.
func (g *Game) DailyVariant(day int) string {
	names := []string{""}
	for _, v := range g.Variants {
		if v.Daily {
			names = append(names, v.Name)
		}
	}
	return names[day%len(names)]
}
