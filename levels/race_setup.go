package levels

import (
	"slices"
	"strings"
)

// RaceSetup is what a race is run on.
type RaceSetup struct {
	Game *Game
	// Variant is one of the game's, or empty for its plain levels.
	Variant string
	Size    Size
}

// Kind returns the kind of the setup's levels.
func (s RaceSetup) Kind() Kind { return s.Game.Variant(s.Variant).Kind }

// String names the setup inside a sentence, with only what is not the usual: "maze", "large maze (dark, cat)".
func (s RaceSetup) String() string {
	name := s.Game.Name
	if s.Size != RaceSize {
		name = s.Size.String() + " " + name
	}
	if s.Variant != "" {
		name += " (" + s.Variant + ")"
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

// RaceSetupID is a RaceSetup by name, as nodes exchange it.
type RaceSetupID struct {
	Game    string
	Variant string `json:",omitempty"`
	Size    Size   `json:",omitempty"`
}

// ID returns the setup's names.
func (s RaceSetup) ID() RaceSetupID { return RaceSetupID{s.Game.Name, s.Variant, s.Size} }

// RaceSetup returns false for a game or a size that this release does not have.
func (id RaceSetupID) RaceSetup() (RaceSetup, bool) {
	game, known := GameNamed(id.Game)
	return RaceSetup{game, id.Variant, id.Size}, known && slices.Contains(game.RaceSizes(), id.Size)
}
