package backend

import (
	"slices"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// visible changes a viewer's copy of a room: it gives each racer its label, and leaves out what a spectator may not see.
// While a round is on, that is whatever a racer could gain by: moves, unless rivals see each other's anyway,
// and a board that is dark. It is also the moves of those who have turned spectators off,
// or whose setting is unknown.
func (c *Client) visible(room race.Race, racing bool) race.Race {
	live, dark := !racing && room.Stage == race.Racing, room.Game != nil && room.Kind().Dark
	if live && dark {
		room.Level = &levels.Level{Info: room.Level.Info}
	}
	sealed := live && (dark || !room.Game.SharedBoard)
	for i := range room.Racers {
		racer := &room.Racers[i]
		who, known := c.s.Players.Lookup(racer.ID)
		if known {
			racer.Name, racer.Guest = c.Player(who.ID).Name, who.Guest
		}
		shy := !racer.Ghost && (!known || who.Prefs.Private || who.Hidden)
		racer.Private = sealed || shy && !racing
		if racer.Private {
			racer.Position = play.Position{Score: racer.Score}
		}
		if shy && who.ID != c.Me().ID {
			racer.Log = nil
		}
	}
	return room
}

// RatingState says whether a round has moved a racer's rating, or why not.
type RatingState uint8

// The states.
const (
	// RatingPending is on its way to the store.
	RatingPending RatingState = iota
	Rated
	UnratedGhost
	UnratedGuest
	UnratedWithdrawn
	UnratedCutShort
	// UnratedAlone had no rival with a key.
	UnratedAlone
	UnratedUnplayed
)

// RatingAfter returns what a round that has ended did to one of its racers. LaddersChanged ends a RatingPending.
func (c *Client) RatingAfter(room race.Race, racer race.Racer) (ladder.Change, RatingState) {
	rival := func(other race.Racer) bool {
		return !other.Ghost && !other.Guest && other.Outcome != race.Withdrawn &&
			c.Player(other.ID).ID != c.Player(racer.ID).ID
	}
	switch change, stored := c.RatingChange(room.RoundID, racer.ID); {
	case racer.Ghost:
		return ladder.Change{}, UnratedGhost
	case stored:
		return change, Rated
	case racer.Guest:
		return change, UnratedGuest
	case racer.Outcome == race.Withdrawn:
		return change, UnratedWithdrawn
	case room.CutShort:
		return change, UnratedCutShort
	case !slices.ContainsFunc(room.Racers, rival):
		return change, UnratedAlone
	case race.Unplayed(room.Racers):
		return change, UnratedUnplayed
	default:
		return change, RatingPending
	}
}
