package screen

import (
	"context"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// Route names a screen and what it is to show. The types below are the routes.
type Route any

// Lobby is the first screen.
type Lobby struct{}

// Picker lists a game's levels. It opens at Level, if that names a pack.
// With no Game, it lists the community's levels of every game.
type Picker struct {
	Game  *levels.Game
	Level levels.ID
}

// RandomPack is the picker's list of endless packs.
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
	Lease *workshop.Lease
	File  *workshop.File
	// Memory covers EditorBytes, and is the editor's to release.
	Memory *quota.Hold
}

// EditorBytes returns the memory that editing a draft takes, with one step to undo.
func EditorBytes(d workshop.Draft) int { return 5 * d.Size() }

// Routes shows the ways through a level.
type Routes struct{ backend.Study }

// Ranking shows the boards, from that of Level if it is set.
type Ranking struct {
	Level    levels.Info
	Assisted bool
}

// Replay steps through a finished run.
type Replay struct{ backend.Replay }

// Overall is the ranking across levels.
type Overall struct{}

// RaceMenu offers the ways into a race.
type RaceMenu struct{}

// Room is a race room in which the player has taken a seat.
type Room struct{ *backend.Room }

// People lists who can be watched.
type People struct{}

// Watch follows a player live.
type Watch struct{ Player player.ID }

// Daily is the daily challenge.
type Daily struct{}

// Help explains the arcade, beginning with the keys of the screen that asked.
type Help struct{ Actions []Action }

// Dialog is a small screen that its opener builds.
type Dialog func(*Context) Screen

// PlayLevel loads a level and the player's position, then calls show, which is
// usually Open or Replace.
func (c *Context) PlayLevel(id levels.ID, show func(Route)) {
	Await(c, func(ctx context.Context) (*play.Game, error) { return c.Play(ctx, id) },
		func(game *play.Game) { show(Game{Game: game}) })
}

// Race takes a seat in a room, and shows it.
func (c *Context) Race(wish race.Wish, show func(Route)) {
	room, err := c.JoinRace(wish)
	if err != nil {
		c.Fail(err)
		return
	}
	show(Room{room})
}

// ShowRoutes opens the ways through a level.
func (c *Context) ShowRoutes(level levels.Level) {
	study, err := c.Study(level)
	if err != nil {
		c.Fail(err)
		return
	}
	// A search, a lister, and routes to page back through.
	c.OpenLarge(40*level.Width*level.Height+64<<10, Routes{study})
}

// ShowReplay opens a run.
func (c *Context) ShowReplay(replay backend.Replay) { c.OpenLarge(replay.Bytes(), Replay{replay}) }

// EditNew shows the editor for a new draft, if the player has room for one.
func (c *Context) EditNew(d workshop.Draft, file *workshop.File, show func(Route)) {
	c.Edit(func(ctx context.Context) (*workshop.Lease, error) { return c.NewDraft(ctx, d) }, file, show)
}

// Edit shows the editor for the draft that hold takes hold of.
func (c *Context) Edit(hold func(context.Context) (*workshop.Lease, error), file *workshop.File, show func(Route)) {
	var disarm func() bool
	Await(c, func(ctx context.Context) (*workshop.Lease, error) {
		lease, err := hold(ctx)
		if err == nil {
			disarm = context.AfterFunc(c.life, lease.Release) // in case the line drops before the editor opens
		}
		return lease, err
	}, func(lease *workshop.Lease) {
		disarm()
		memory := c.Share().Hold()
		if err := memory.Set(EditorBytes(lease.Draft)); err != nil {
			lease.Release()
			c.Fail(err)
			return
		}
		show(Editor{lease, file, memory})
	})
}

// HelpAction is the ? key.
func (c *Context) HelpAction() Action {
	return On("help", func() { c.Open(Help{c.actions()}) }, "?", "f1")
}

// BackAction is q and Esc, for a screen that has nothing to ask first.
func (c *Context) BackAction() Action { return Leave("back", c.Back) }
