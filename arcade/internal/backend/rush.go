package backend

import (
	"context"
	"errors"
	"slices"

	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/rush"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// RushGames returns the games that have a rush.
func (c *Client) RushGames() []*levels.Game {
	return slices.DeleteFunc(slices.Clone(c.s.Games), func(game *levels.Game) bool { return game.Rush == nil })
}

// RushForm is how a player stands in a game's rushes.
type RushForm struct {
	Best int
	// Place is on this season's ladder, if Placed.
	Place  ladder.Place
	Placed bool
}

// RushForm returns the player's, as of the rushes that are stored.
func (c *Client) RushForm(game *levels.Game) RushForm {
	place, placed := c.LadderPlace(game.Name)
	return RushForm{c.BestRush(game.Name), place, placed}
}

// Rush is the player's own rush, until Close.
type Rush struct {
	*rush.Rush
	// Before is the form that the player had at its start.
	Before RushForm
	client *Client
}

// StartRush begins a rush, whose levels are made until ctx ends. Spectators get none of it.
func (c *Client) StartRush(ctx context.Context, game *levels.Game) (*Rush, error) {
	before := c.RushForm(game)
	started, err := c.s.Rush.Start(ctx, c.allowance, c.share, game)
	if err != nil {
		return nil, err
	}
	c.presence.Show(presence.Frame{Rushing: true})
	return &Rush{Rush: started, Before: before, client: c}, nil
}

// Poll returns the rush as it is now, and tells the lobby once it is over.
func (r *Rush) Poll() rush.View {
	view := r.Rush.Poll()
	if view.Ending != rush.NotOver {
		r.client.presence.Show(presence.Frame{})
	}
	return view
}

// Close ends the rush with the score so far, unless it is over.
func (r *Rush) Close() {
	r.Rush.Close()
	r.client.presence.Show(presence.Frame{})
}

// Stored returns a channel that is closed once an ended rush is on the ladder, or nil if it never will be.
func (r *Rush) Stored() (<-chan struct{}, error) {
	ticket, err := r.Ticket()
	if ticket == nil {
		return nil, err
	}
	return ticket.Stored(), nil
}

// Replay returns the player's moves on one of the levels or, if shortest is set, a way to win it at par.
func (r *Rush) Replay(index int, shortest bool) (Replay, error) {
	view := r.Poll()
	if view.Ending == rush.NotOver {
		return Replay{}, errors.New("there are no replays until the rush is over")
	}
	lap := view.Laps[index]
	if lap.Level.Board == nil {
		return Replay{}, errors.New("the arcade was short of memory, so that level was not kept")
	}
	if shortest {
		solution, err := games.Follow(lap.Level.Board, lap.Route)
		return Replay{Level: lap.Level, Log: solution.Log().Paced(view.Game.Pace.Step), Who: "par"}, err
	}
	log, err := lap.Log.Unpack()
	return Replay{Level: lap.Level, Log: log, Who: r.client.Me().Name}, err
}
