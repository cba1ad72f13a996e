package screen

import (
	"context"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Route names a screen and what it is to show. The types below are the routes.
type Route any

// Lobby is the first screen.
type Lobby struct{}

// Picker lists a game's levels. It opens at Level, if that names a pack.
// With no Game, it lists the community's levels of every game.
type Picker struct {
	Game  *games.Rules
	Level levels.ID
}

// RandomPack is the picker's list of random mazes.
const RandomPack = "random"

// Game plays an attempt.
type Game struct {
	Game *play.Game
	// File is where the level came from, if that is the player's own computer.
	File *workshop.File
}

// TestWon is what a test run tells the editor beneath it.
type TestWon struct{ Route string }

// Studio is the workshop's front page.
type Studio struct{}

// Editor edits a draft.
type Editor struct {
	Bench *workshop.Bench
	File  *workshop.File
	// Memory covers EditorBytes, and is the editor's to release.
	Memory *ration.Hold
}

// EditorBytes returns the memory that editing a draft takes, with one step to undo.
func EditorBytes(d workshop.Draft) int { return 5 * d.Size() }

// Routes shows the ways through a maze. The caller has asked about help.
type Routes struct{ Level levels.Level }

// Size returns the memory that the screen holds: a search, a lister, and routes to page back through.
func (r Routes) Size() int { return 40*r.Level.Width*r.Level.Height + 64<<10 }

// Ranking shows the boards, from that of Level if it is set.
type Ranking struct {
	Level    levels.Info
	Assisted bool
}

// Replay steps through a finished run.
type Replay struct {
	Level levels.Level
	Log   games.Log
	// Who made the run.
	Who string
}

// Size returns the memory that the replay holds.
func (r Replay) Size() int { return backend.BoardBytes(r.Level.Info) + len(r.Log)*games.MoveBytes }

// Overall is the ranking across levels.
type Overall struct{}

// RaceMenu offers the ways into a race.
type RaceMenu struct{}

// Room is a race room in which the player has taken a seat.
type Room struct{ Seat *live.Seat }

// People lists who can be watched.
type People struct{}

// Watch follows a player live.
type Watch struct{ Player player.ID }

// Daily is the daily challenge.
type Daily struct{}

// Profile shows the player's progress and settings.
type Profile struct{}

// Help explains the arcade, beginning with the keys of the screen that asked.
type Help struct{ Actions []Action }

// Dialog is a small screen that its opener builds.
type Dialog func(*Context) Screen

// PlayLevel loads a level and the player's position, then calls show, which is
// usually Open or Replace.
func (c *Context) PlayLevel(id levels.ID, show func(Route)) {
	Await(c, func(ctx context.Context) (*play.Game, error) {
		level, err := c.Load(ctx, id)
		if err != nil {
			return nil, err
		}
		return c.Seat.Open(ctx, level)
	}, func(game *play.Game) { show(Game{Game: game}) })
}

// Race takes a seat in a room, and shows it.
func (c *Context) Race(wish live.Wish, show func(Route)) {
	if seat, err := c.JoinRace(wish); err != nil {
		c.Fail(err)
	} else {
		show(Room{seat})
	}
}

// EditNew shows the editor for a new draft, if the player has room for one.
func (c *Context) EditNew(d workshop.Draft, file *workshop.File, show func(Route)) {
	c.Edit(func(ctx context.Context) (*workshop.Bench, error) { return c.Workshop.Begin(ctx, c.Allowance, d) }, file, show)
}

// Edit shows the editor for the draft that hold takes hold of.
func (c *Context) Edit(hold func(context.Context) (*workshop.Bench, error), file *workshop.File, show func(Route)) {
	var disarm func() bool
	Await(c, func(ctx context.Context) (*workshop.Bench, error) {
		bench, err := hold(ctx)
		if err == nil {
			disarm = context.AfterFunc(c.life, bench.Release) // in case the line drops before the editor opens
		}
		return bench, err
	}, func(bench *workshop.Bench) {
		disarm()
		memory := c.Share.Hold()
		if err := memory.Set(EditorBytes(bench.Draft)); err != nil {
			bench.Release()
			c.Fail(err)
			return
		}
		show(Editor{bench, file, memory})
	})
}

// HelpAction is the ? key.
func (c *Context) HelpAction() Action {
	return On("help", func() { c.Open(Help{c.actions()}) }, "?", "f1")
}

// BackAction is q and Esc, for a screen that has nothing to ask first.
func (c *Context) BackAction() Action { return Leave("back", c.Back) }
