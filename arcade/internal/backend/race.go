package backend

import (
	"slices"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

// Room is the player's place in a race room, until Close.
type Room struct {
	seatActions
	client *Client
	seat   *race.Seat
	shown  presence.Frame
}

// seatActions is what a front may do with a seat directly.
type seatActions interface {
	Poll()
	Held() bool
	CrowdedOut() bool
	ToggleReady()
	CallGhost()
	SetCourse(levels.Course)
	Play(play.Action)
	NoteFlood()
	Leave()
}

// JoinRace seats the player.
func (c *Client) JoinRace(wish race.Wish) (*Room, error) {
	if err := c.allowance.Spend(quota.Race); err != nil {
		return nil, err
	}
	me := c.Me()
	entrant := race.Entrant{ID: me.ID, Name: me.Name, Guest: me.Guest, Address: c.session.Address}
	seat, err := c.s.Races.Join(entrant, wish)
	if err != nil {
		return nil, err
	}
	return &Room{seatActions: seat, client: c, seat: seat}, nil
}

// WaitingRace is a quick match that has a seat free, and is between rounds.
type WaitingRace struct {
	Who player.Player
	levels.Course
	// Wish joins it.
	Wish race.Wish
}

// WaitingRace returns the race of another player who waits for rivals. LobbyChanged tells of a change.
func (c *Client) WaitingRace() (WaitingRace, bool) {
	for _, person := range c.s.Presence.Lobby().Get().Seekers {
		course, known := person.Course.Course()
		if known && person.ID != c.Me().ID {
			return WaitingRace{c.Player(person.ID), course, race.WishFor(course)}, true
		}
	}
	return WaitingRace{}, false
}

// ID returns the player's in the room, which a link does not change.
func (r *Room) ID() player.ID { return r.seat.ID }

// Changed returns a channel that is closed when the room next changes.
func (r *Room) Changed() <-chan struct{} { return r.seat.Race().Changed() }

// Race returns the room as it is now, and keeps the player's spectators on it.
func (r *Room) Race() race.Race {
	room := r.seat.Race().Get()
	_, racing := room.Racer(r.seat.ID)
	if racing {
		r.client.session.Visit.Retain() // a win may be stored after the player has gone
	}
	frame := presence.Frame{Race: r.seat.Race()}
	if room.Quick && room.Stage == race.Gathering && len(room.Members) < race.MaxRacers {
		frame.Seeking, frame.Course = true, room.ID()
	}
	if frame != r.shown {
		r.shown = frame
		r.client.presence.Show(frame)
	}
	return r.client.visible(room, racing)
}

// Close keeps the player's place in a race for a while, unless it has been given up.
func (r *Room) Close() {
	r.seat.Drop()
	r.client.presence.Show(presence.Frame{})
}

// visible gives each racer its label, and hides from a spectator the moves of
// those who have turned spectators off, or whose setting is unknown.
func (c *Client) visible(room race.Race, racing bool) race.Race {
	room.Racers = slices.Clone(room.Racers)
	for i := range room.Racers {
		racer := &room.Racers[i]
		who, known := c.s.Players.Lookup(racer.ID)
		if known {
			racer.Name, racer.Guest = who.Name, who.Guest
		}
		racer.Private = !racing && !racer.Ghost && (!known || who.Prefs.Private)
		if racer.Private {
			racer.Position = play.Position{Score: racer.Score}
		}
	}
	return room
}
