// Package watch lists who is here, and follows one of them live.
package watch

import (
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/track"
	"ssh-arcade/arcade/internal/ui/widget"
)

type watch struct {
	track.Track
	who      player.ID
	presence *live.Presence
	unwatch  func()
	frame    live.Frame
	view     board.View
	// turned is how many times the spectator has asked for the next racer.
	turned int
	// tickingTo is the deadline that the next tick was timed for.
	tickingTo time.Time

	frames, race, clock screen.Task
}

// New returns the screen that follows a player.
func New(c *screen.Context, route screen.Watch) screen.Screen {
	w := &watch{Track: track.Track{Context: c}, who: route.Player, unwatch: func() {}}
	c.Show(live.Frame{Watching: true})
	w.tick()
	return w
}

// Close lets the player's node stop sending frames.
func (w *watch) Close() {
	w.unwatch()
	w.Show(live.Frame{})
}

// tick moves the clock on, and finds the player again after a change of connection.
func (w *watch) tick() {
	w.who = w.Players.Get(w.who).ID
	if found, online := w.Live.Find(w.who); online && found != w.presence {
		w.unwatch()
		w.presence, w.unwatch = found, found.Watch()
		w.frames.FollowMoves(w.Context, found.Frames().Changed, w.refresh)
		w.refresh()
	}
	w.scheduleTick()
}

// deadline is what the clock on show counts down to.
func (w *watch) deadline() time.Time {
	if w.frame.Race != nil {
		return w.frame.Race.Get().Due
	}
	return w.frame.Deadline
}

// scheduleTick keeps the digits changing in step with the player's.
func (w *watch) scheduleTick() {
	w.tickingTo = w.deadline()
	delay := time.Second
	if left := w.tickingTo.Sub(w.Now()); left > 0 {
		delay = widget.NextTick(left)
	}
	w.clock.After(w.Context, delay, w.tick)
}

func (w *watch) followDeadline() {
	if !w.deadline().Equal(w.tickingTo) {
		w.scheduleTick()
	}
}

func (w *watch) refresh() {
	before := w.frame.Race
	if w.frame = w.presence.Frames().Get(); w.frame.Race != before {
		if w.race.Stop(); w.frame.Race != nil {
			w.race.FollowMoves(w.Context, w.frame.Race.Changed, w.followDeadline)
		}
	}
	w.followDeadline()
}

// spoiler reports whether the level on show would give away a solution.
func (w *watch) spoiler() bool {
	level := w.frame.Level
	return level != nil && !w.Sealed(level.ID) && w.Spoils(level.Info, w.who)
}

func (w *watch) Actions() []screen.Action {
	return []screen.Action{
		screen.On("watch it", func() {
			key := w.frame.Level.Key
			dialog.Help(w.Context, false, "Seeing someone else's solution", func() {
				if err := w.Seat.Assist(key); err != nil {
					w.Fail(err)
				}
			})
		}, "enter").If(w.spoiler),
		screen.On("next racer", func() { w.turned++ }, "tab").If(func() bool { return w.frame.Race != nil && w.frame.Race.Get().Stage != live.Gathering }),
		w.HelpAction(),
		w.BackAction(),
	}
}

func (w *watch) Draw(c canvas.Canvas) {
	t, who, frame := w.Theme(), w.Players.Get(w.who), w.frame
	title := "WATCHING " + who.Label()
	say := func(text string) {
		page := widget.Page(c, t, title, "", "")
		page.Middle(50, 4).Paragraph(0, text, t.On(t.Text))
	}
	switch {
	case frame.Gone || w.presence == nil:
		say("That player has left. This page follows along if they come back.")
	case who.Prefs.Private:
		say(who.Name + " has turned spectators off.")
	case frame.Pending:
		say("")
	case frame.Race != nil:
		w.drawRace(c, title, say)
	case frame.Level == nil:
		say(who.Name + " is between games. The next one will show here.")
	case w.Sealed(frame.Level.ID):
		say(who.Name + " is playing a daily. " + screen.Sentence(backend.SealedError("spectators")))
	case w.spoiler():
		say(fmt.Sprintf("%s is playing %s, which you have not solved. Watching it counts as help: press Enter if you want to.", who.Name, frame.Level.ID))
	default:
		w.drawLevel(c, title)
	}
}

func (w *watch) drawLevel(c canvas.Canvas, title string) {
	t, frame := w.Theme(), w.frame
	caption, _ := board.Caption(frame.Level.Info)
	counts, status := fmt.Sprintf("Moves %d", frame.Score.Moves), ""
	scene := board.Of(frame.Level.Board, frame.State, frame.Last, frame.Score.Moves > 0)
	switch left := frame.Deadline.Sub(w.Now()); {
	case frame.Hidden:
		scene, status = board.Fogged(frame.Level.Board), "The clock has not started."
	case frame.State.Won():
		status = "Won, in " + backend.Spell(frame.Score, frame.Level.Game.Metrics[0]) + "!"
	case frame.Deadline.IsZero():
		counts += fmt.Sprintf("  Pushes %d", frame.Score.Pushes)
	case left <= 0:
		status = "Out of time."
	default:
		_, clock := widget.Countdown(left)
		counts += "  Time " + clock
	}
	widget.Header(c, t, title, caption, counts, t.Text)
	w.view.Draw(c.Sub(0, 1, c.Width(), c.Height()-3), t, scene)
	c.Centered(c.Height()-2, status, t.Strong(t.Accent))
}

func (w *watch) drawRace(c canvas.Canvas, title string, say func(string)) {
	w.Race = w.frame.Race.Get()
	var shown []int // the watched player first
	for i, r := range w.Race.Racers {
		if r.ID == w.who {
			shown = slices.Insert(shown, 0, i)
		} else if w.Public(r) {
			shown = append(shown, i)
		}
	}
	switch me, racing := w.Race.Racer(w.Me().ID); {
	case w.Race.Stage == live.Gathering && len(w.Race.Racers) > 0:
		w.DrawResults(widget.Page(c, w.Theme(), title, "between rounds", "").Middle(50, live.MaxRacers+2))
	case w.Race.Stage == live.Gathering || len(shown) == 0:
		say(fmt.Sprintf("%s race about to start, with %s in the room.", backend.GameName(w.Race.Game), backend.Count(len(w.Race.Members), "player")))
	case racing && me.Outcome == live.Running:
		say("You are in this race yourself, so you cannot watch it.")
	default:
		follow := shown[w.turned%len(shown)]
		w.Track.Draw(c, "WATCHING "+w.Name(w.Race.Racers[follow]), track.Viewpoint{Follow: follow, Spectating: true})
	}
}
