package backend

import (
	"slices"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/presence"
)

// EnterLobby shows the player to others, until leave is called.
func (c *Client) EnterLobby() (leave func()) {
	c.presence = c.s.Presence.Enter(c.Me().ID)
	return c.presence.Leave
}

// Lobby returns who is here, and the latest events with their players' names as of now.
func (c *Client) Lobby() presence.Lobby {
	lobby := c.s.Presence.Lobby().Get()
	lobby.Feed = slices.Clone(lobby.Feed)
	for i, event := range lobby.Feed {
		lobby.Feed[i].Name = c.s.Players.NameOr(event.Who, event.Name)
	}
	return lobby
}

// LobbyChanged returns a channel that is closed when Lobby next changes.
func (c *Client) LobbyChanged() <-chan struct{} { return c.s.Presence.Lobby().Changed() }

// Who returns up to limit people, those at a game first.
func (c *Client) Who(limit int) []presence.Person { return c.s.Presence.Who(limit) }

// Broadcast shows spectators how a game stands, or for nil that it has ended. A test run is its author's own business.
func (c *Client) Broadcast(game *play.Game) {
	if game == nil || !game.Ranked() {
		c.presence.Show(presence.Frame{})
		return
	}
	level := game.Level()
	frame := presence.Frame{Level: c.presence.Frames().Get().Level}
	if game.Phase() == play.Waiting {
		level.Board = nil
	} else {
		frame.Position = game.Position()
	}
	if frame.Level == nil || frame.Level.Info != level.Info || (frame.Level.Board == nil) != (level.Board == nil) {
		frame.Level = new(level) // and not for each step, since that is garbage
	}
	if level.Limit > 0 && level.Board != nil {
		frame.Deadline = c.Now().Add(game.Remaining())
	}
	c.presence.Show(frame)
}
