package levels

import (
	"slices"
	"strings"
)

// Course is what a race is run on.
type Course struct {
	Game *Game
	// Variant is one of the game's, or empty for its plain levels.
	Variant string
	Size    Size
}

// Kind returns the kind of the course's levels.
func (c Course) Kind() Kind { return c.Game.Variant(c.Variant).Kind }

// String names the course inside a sentence, with only what is not the usual: "maze", "large maze (dark, cat)".
func (c Course) String() string {
	name := c.Game.Name
	if c.Size != RaceSize {
		name = c.Size.String() + " " + name
	}
	if c.Variant != "" {
		name += " (" + c.Variant + ")"
	}
	return name
}

// String names a size as players choose it.
func (s Size) String() string {
	return map[Size]string{SmallRaceSize: "small", RaceSize: "medium", LargeRaceSize: "large", DailySize: "daily"}[s]
}

// RaceSizes returns the sizes that the game is raced in, smallest first.
func (g *Game) RaceSizes() []Size {
	if g.Sized {
		return []Size{SmallRaceSize, RaceSize, LargeRaceSize}
	}
	return []Size{RaceSize}
}

// FindVariant returns the name of the variant that has just these words, in any order and case,
// with commas or spaces between them. That of "plain" is empty.
func (g *Game) FindVariant(typed string) (name string, found bool) {
	wordsOf := func(text string) []string {
		return slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(text), ",", " ")))
	}
	wanted := wordsOf(typed)
	for _, v := range g.Variants {
		if slices.Equal(wordsOf(v.Name), wanted) {
			return v.Name, true
		}
	}
	return "", slices.Equal(wanted, []string{"plain"})
}

// CourseID is a Course by name, as nodes exchange it.
type CourseID struct {
	Game    string
	Variant string `json:",omitempty"`
	Size    Size   `json:",omitempty"`
}

// ID returns the course's names.
func (c Course) ID() CourseID { return CourseID{c.Game.Name, c.Variant, c.Size} }

// Course returns false for a game or a size that this release does not have.
func (id CourseID) Course() (Course, bool) {
	game, known := GameNamed(id.Game)
	return Course{game, id.Variant, id.Size}, known && slices.Contains(game.RaceSizes(), id.Size)
}
