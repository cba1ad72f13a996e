package race

// authority has the last word on a room's rounds and results. It is called under the room's lock.
type authority interface {
	seated(*Seat)
	// changed follows every change, and replanned one of the game, the round or its roster.
	changed()
	replanned()
	// roundEnded leads to a call of conclude, at once or later.
	roundEnded()
	awaitsResult(*round) bool
	// provisional reports whether the result could differ from the places shown.
	provisional() bool
	// pending reports whether the room has to be kept even if it is empty.
	pending() bool
}

// standalone is the authority on a single server, where a result stands as soon as its round ends.
type standalone struct{ *room }

func (s standalone) roundEnded() {
	s.conclude(s.round, s.round.summary(), func(RunResult) bool { return true })
}

func (standalone) seated(*Seat)             {}
func (standalone) changed()                 {}
func (standalone) replanned()               {}
func (standalone) awaitsResult(*round) bool { return false }
func (standalone) provisional() bool        { return false }
func (standalone) pending() bool            { return false }
