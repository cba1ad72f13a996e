package levels

// Kind is how a level differs from its game's plain ones, which have the zero Kind.
type Kind struct {
	// Name is a word or a few, in lower case.
	Name string
	// Lesson teaches the difference in one line of at most 76 columns.
	Lesson string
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
