package backend

import (
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/yield"
	"ssh-arcade/levels"
)

// Room is the player's place in a race room, until Close.
type Room struct {
	seatActions
	client *Client
	seat   *race.Seat
	shown  presence.Frame
	// Wish is what the player asked for.
	Wish     race.Wish
	enrolled bool
}

// seatActions is what a front may do with a seat directly.
type seatActions interface {
	Poll()
	Held() bool
	CrowdedOut() bool
	ToggleReady()
	CallGhost()
	ChooseSetup(levels.RaceSetup)
	Play(play.Action) (moves bool)
	NoteFlood()
	Leave()
}

// JoinRace seats the player, who in a full room is CrowdedOut and can watch.
func (c *Client) JoinRace(wish race.Wish) (*Room, error) {
	if err := c.allowance.Spend(quota.Race); err != nil {
		return nil, err
	}
	me := c.s.Players.Get(c.Me().ID) // as others may know it
	entrant := race.Entrant{ID: me.ID, Name: me.Name, Guest: me.Guest, Address: c.session.Address}
	seat := c.s.Races.Join(entrant, wish)
	return &Room{seatActions: seat, client: c, seat: seat, Wish: wish}, nil
}

// UsualRace returns the game of a room whose maker names none.
func (c *Client) UsualRace() *levels.Game { return c.s.Races.Usual() }

// WaitingRace is a quick match that has a seat free, and is between rounds.
type WaitingRace struct {
	Who player.Player
	levels.RaceSetup
	// Wish joins it.
	Wish race.Wish
}

// WaitingRace returns the race of another player who waits for rivals. LobbyChanged tells of a change.
func (c *Client) WaitingRace() (WaitingRace, bool) {
	for _, person := range c.s.Presence.Lobby().Get().Seekers {
		setup, known := person.RaceSetup.RaceSetup()
		if known && person.ID != c.Me().ID {
			return WaitingRace{c.Player(person.ID), setup, race.WishFor(setup)}, true
		}
	}
	return WaitingRace{}, false
}

// ID returns the player's in the room, which a link does not change.
func (r *Room) ID() player.ID { return r.seat.ID }

// Crowd returns the racers on this server, who share its frames.
func (r *Room) Crowd() *yield.Crowd { return &r.client.s.Races.Seated }

// Changed returns a channel that is closed when the room next changes.
func (r *Room) Changed() <-chan struct{} { return r.seat.Race().Changed() }

// Race returns the room as it is now, and keeps the player's spectators on it.
// It takes over the memory of an earlier answer, so that a move leaves no garbage.
func (r *Room) Race(earlier race.Race) race.Race {
	room := r.seat.Race().GetOver(earlier)
	_, racing := room.Racer(r.seat.ID)
	if racing && !r.enrolled {
		// A result may be stored after the player has gone, and by another node.
		r.client.s.Seasons.Enrol(r.client.session.Visit.Retain())
		r.enrolled = true
	}
	frame := presence.Frame{Race: r.seat.Race()}
	switch {
	case r.seat.CrowdedOut():
		frame, racing = presence.Frame{Watching: true}, false
	case room.Quick && room.Stage == race.Gathering && !room.Full:
		frame.Seeking, frame.RaceSetup = true, room.ID()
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
	r.shown = presence.Frame{}
	r.client.presence.Show(r.shown)
}
