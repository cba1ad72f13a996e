package news

import (
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// EventKind is a sort of news for the club.
type EventKind string

// The kinds of event. These are stored, in the keys of what has been told.
const (
	RecordSet    EventKind = "record"
	DailyClosed  EventKind = "daily"
	ContestEnded EventKind = "contest"
)

// Event is news for the club.
type Event struct {
	Kind EventKind
	// Name is a contest's or a daily's game's, and At is when that ended.
	Name, Title string
	At          time.Time
	// Level is that of a record or a daily.
	Level levels.Info
	// Places are the best first, of so many Players in all.
	Places  []Place
	Players int
}

// Place is how a player did: in a contest by Points and Levels, and on a level by Score.
type Place struct {
	Player               player.ID
	Rank, Points, Levels int
	Score                games.Score
}
