package backend

import (
	"errors"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

// Watchable returns why a player cannot be watched, or nil.
func (c *Client) Watchable(who player.Player) error {
	switch _, online := c.s.Presence.Find(who.ID); {
	case !online:
		return fmt.Errorf("%s is not here just now", who.Name)
	case who.Prefs.Private:
		return fmt.Errorf("%s has turned spectators off", who.Name)
	}
	return nil
}

// FindWatchable looks a player up by name, for watching.
func (c *Client) FindWatchable(name string) (player.Player, error) {
	who, known := c.s.Players.Find(name)
	if !known {
		return who, errors.New("nobody has that name; the command who lists the players who are here")
	}
	return who, c.Watchable(who)
}

// Spectator follows one player from game to game, until Close.
type Spectator struct {
	client   *Client
	who      player.ID
	presence *presence.Presence // nil until the player is found
	unwatch  func()
}

// Watch begins to follow a player.
func (c *Client) Watch(id player.ID) *Spectator {
	c.presence.Show(presence.Frame{Watching: true})
	return &Spectator{client: c, who: id, unwatch: func() {}}
}

// Close lets the player's node stop sending frames.
func (s *Spectator) Close() {
	s.unwatch()
	s.client.presence.Show(presence.Frame{})
}

// Find looks for the player again, and reports whether it is on another connection now.
func (s *Spectator) Find() bool {
	s.who = s.client.Player(s.who).ID
	found, online := s.client.s.Presence.Find(s.who)
	if !online || found == s.presence {
		return false
	}
	s.unwatch()
	s.presence, s.unwatch = found, found.Watch()
	return true
}

// Changed returns a channel that is closed when the player, once found, next does something outside a race.
func (s *Spectator) Changed() <-chan struct{} { return s.presence.Frames().Changed() }

// RaceChanged is Changed for the race that the player is in. It is nil if there is none.
func (s *Spectator) RaceChanged() <-chan struct{} {
	if room := s.frame().Race; room != nil {
		return room.Changed()
	}
	return nil
}

func (s *Spectator) frame() presence.Frame {
	if s.presence == nil {
		return presence.Frame{Gone: true}
	}
	return s.presence.Frames().Get()
}

// Sight is what a spectator gets.
type Sight uint8

// The sights.
const (
	Gone Sight = iota
	Private
	// Pending is on its way from another node.
	Pending
	BetweenGames
	Rushing
	// Starting is a hidden level whose clock has not started.
	Starting
	// Refused has a Refusal, and Spoiler needs Agree.
	Refused
	Spoiler
	Playing
	// OwnRace is one that the spectator is running in.
	OwnRace
	Racing
)

// View is a Sight with what belongs to it. Level has a board only in Playing.
type View struct {
	Sight   Sight
	Who     player.Player
	Refusal error
	Level   levels.Level
	play.Position
	// Deadline is when a running clock ends.
	Deadline time.Time
	Race     race.Race
}

// View returns what there is to see now.
func (s *Spectator) View() View {
	frame, view := s.frame(), View{Who: s.client.Player(s.who)}
	switch {
	case frame.Gone, view.Who.Hidden:
	case view.Who.Prefs.Private:
		view.Sight = Private
	case frame.Pending:
		view.Sight = Pending
	case frame.Race != nil:
		room := frame.Race.Get()
		view.Sight, view.Deadline = OwnRace, room.Due
		me, racing := room.Racer(s.client.Me().ID)
		if !racing || me.Outcome != race.Running || room.Stage == race.Gathering {
			view.Sight, view.Race = Racing, s.client.visible(room, false)
		}
	case frame.Rushing:
		view.Sight = Rushing
	case frame.Level == nil:
		view.Sight = BetweenGames
	case frame.Level.Board == nil:
		view.Sight, view.Level.Info = Starting, frame.Level.Info
	default:
		s.viewLevel(&view, frame)
	}
	return view
}

func (s *Spectator) viewLevel(view *View, frame presence.Frame) {
	terms := s.client.terms(*frame.Level)
	view.Level.Info, view.Refusal = frame.Level.Info, terms.Refusal(fairplay.Spectating)
	switch {
	case view.Refusal != nil:
		view.Sight = Refused
	case s.who != s.client.Me().ID && terms.Helps(fairplay.Spectating):
		view.Sight = Spoiler
	default:
		view.Sight, view.Level, view.Position, view.Deadline = Playing, *frame.Level, frame.Position, frame.Deadline
	}
}

// Agree accepts a Spoiler on a level, if the player is still there.
func (s *Spectator) Agree(level levels.Key) error {
	if on := s.frame().Level; on != nil && on.Board != nil && on.Key == level {
		return s.client.terms(*on).Use(fairplay.Spectating)
	}
	return nil
}
