package levels

// Course is what a race is run on.
type Course struct {
	Game *Game
	// Variant is one of the game's, or empty for its plain levels.
	Variant string
	Size    Size
}

// Kind returns the kind of the course's levels.
func (c Course) Kind() Kind { return c.Game.Variant(c.Variant).Kind }

// CourseID is a Course by name, as nodes exchange it.
type CourseID struct {
	Game    string
	Variant string `json:",omitempty"`
	Size    Size   `json:",omitempty"`
}

// ID returns the course's names.
func (c Course) ID() CourseID { return CourseID{c.Game.Name, c.Variant, c.Size} }

// Course returns false for a game that this release does not have.
func (id CourseID) Course() (Course, bool) {
	game, known := GameNamed(id.Game)
	return Course{game, id.Variant, id.Size}, known
}
