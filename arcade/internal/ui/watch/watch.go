// Package watch lists who is here, and follows one of them live.
package watch

import (
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/track"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

type watch struct {
	track.Track
	spectator *backend.Spectator
	seen      backend.View
	view      board.View
	// tickingTo is the deadline that the next tick was timed for.
	tickingTo time.Time

	frames, race, clock screen.Task
}

// New returns the screen that follows a player.
func New(c *screen.Context, route screen.Watch) screen.Screen {
	w := &watch{Track: track.Track{Context: c}, spectator: c.Watch(route.Player)}
	w.tick()
	return w
}

// Close lets the player's node stop sending frames.
func (w *watch) Close() { w.spectator.Close() }

// Resume shows what the spectator has just agreed to.
func (w *watch) Resume() { w.look() }

// tick moves the clock on, and finds the player again after a change of connection.
func (w *watch) tick() {
	if w.spectator.Find() {
		w.frames.FollowMoves(w.Context, w.spectator.Changed, w.follow)
		w.follow()
	}
	w.see()
	w.scheduleTick()
}

// scheduleTick keeps the digits changing in step with the player's.
func (w *watch) scheduleTick() {
	w.tickingTo = w.seen.Deadline
	delay := time.Second
	if left := w.tickingTo.Sub(w.Now()); left > 0 {
		delay = widget.NextTick(left)
	}
	w.clock.After(w.Context, delay, w.tick)
}

// follow goes along into a race, or out of one.
func (w *watch) follow() {
	w.race.Stop()
	if w.spectator.RaceChanged() != nil {
		w.race.FollowMoves(w.Context, w.spectator.RaceChanged, w.look)
	}
	w.look()
}

func (w *watch) look() {
	w.see()
	if !w.seen.Deadline.Equal(w.tickingTo) {
		w.scheduleTick()
	}
}

func (w *watch) see() {
	w.seen = w.spectator.View()
	w.Show(w.seen.Race)
}

func (w *watch) agree() {
	level := w.seen.Level.Key
	dialog.Help(w.Context, true, "Seeing someone else's solution", func() {
		if err := w.spectator.Agree(level); err != nil {
			w.Fail(err)
		}
		w.look()
	})
}

func (w *watch) Actions() []screen.Action {
	return []screen.Action{
		screen.On("watch it", w.agree, "enter").If(func() bool { return w.seen.Sight == backend.Spoiler }),
		w.NextRacerAction(),
		w.ReplayAction(),
		w.HelpAction(),
		w.BackAction(),
	}
}

func (w *watch) Draw(c canvas.Canvas) {
	t, name, title := w.Theme(), w.seen.Who.Name, "WATCHING "+w.seen.Who.Label()
	say := func(text string) {
		widget.Page(c, t, title, "", "").Middle(50, 4).Paragraph(0, text, t.On(t.Text))
	}
	switch level := w.seen.Level.ID; w.seen.Sight {
	case backend.Gone:
		say("That player has left. This page follows along if they come back.")
	case backend.Private:
		say(name + " has turned spectators off.")
	case backend.Pending:
		say("")
	case backend.BetweenGames:
		say(name + " is between games. The next one will show here.")
	case backend.Rushing:
		say(name + " is in a rush, which nobody may watch. The next game will show here.")
	case backend.Starting:
		say(fmt.Sprintf("%s is at %s. The clock has not started.", name, level))
	case backend.Refused:
		say(fmt.Sprintf("%s is playing %s. %s", name, level, screen.Sentence(w.seen.Refusal)))
	case backend.Spoiler:
		say(fmt.Sprintf("%s is playing %s. Watching it counts as help: press Enter if you want to.", name, level))
	case backend.OwnRace:
		say("You are in this race yourself, so you cannot watch it.")
	case backend.Racing:
		w.drawRace(c, title)
	case backend.Playing:
		w.drawLevel(c, title)
	}
}

func (w *watch) drawLevel(c canvas.Canvas, title string) {
	t, seen := w.Theme(), w.seen
	caption, _ := board.Caption(seen.Level.Info)
	look := skin.Of(seen.Level.Game)
	counts, status := look.Counts(seen.State, seen.Score.Moves), ""
	switch left := seen.Deadline.Sub(w.Now()); {
	case seen.State.Won():
		status = "Won, in " + words.Spell(seen.Score, seen.Level.Game.Metrics[0]) + "!"
	case seen.State.Lost():
		status = look.Lost.Name + "!"
	case seen.Deadline.IsZero():
		counts += fmt.Sprintf("  Pushes %d", seen.Score.Pushes)
	case left <= 0:
		status = "Out of time."
	default:
		_, clock := widget.Countdown(left)
		counts, status = counts+"  Time "+clock, seen.Level.Kind().Lesson
	}
	widget.Header(c, t, title, caption, counts, t.Text)
	w.view.Draw(c.Sub(0, 1, c.Width(), c.Height()-3), t, board.Of(seen.Level.Info, seen.Position))
	c.Centered(c.Height()-2, status, t.Strong(t.Accent))
}

func (w *watch) drawRace(c canvas.Canvas, title string) {
	if w.Race.Stage == race.Gathering {
		w.DrawInterval(c, title)
		return
	}
	caption := w.DrawRound(c, title, w.seen.Who.ID)
	c.Centered(c.Height()-2, caption, w.Theme().Strong(w.Theme().Accent))
}
