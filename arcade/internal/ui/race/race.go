// Package race is a race room: getting ready, the race, and its results.
package race

import (
	"context"
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/track"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// ghostTick is how often a ghost is moved along.
const ghostTick = 110 * time.Millisecond

type room struct {
	track.Track
	seat *backend.Room
	// own is the index of the player in Race.Racers, or -1.
	own   int
	alert board.Alert
	// ticking is set while a tick is on its way.
	ticking bool
	// changed is closed once the room differs from what was last shown. It is heeded after the pause.
	changed     <-chan struct{}
	tick, pause screen.Alarm
	changes     screen.Task
}

// New returns the screen for a seat, or for watching if the room was full.
func New(c *screen.Context, route screen.Room) screen.Screen {
	if route.CrowdedOut() {
		return newGallery(c, route.Room)
	}
	r := &room{Track: track.Track{Context: c}, seat: route.Room, own: -1}
	r.tick, r.pause = c.NewAlarm(r.poll), c.NewAlarm(r.awaitChange)
	r.seat.Crowd().Join()
	context.AfterFunc(c.Life(), r.seat.Crowd().Leave)
	r.follow()
	if r.Race.Game != nil && !r.seat.Wish.Fits(r.Race.RaceSetup) {
		r.Notify(fmt.Sprintf("Room %s was there already, and races %s.", r.Race.Code, r.Race.RaceSetup))
	}
	return r
}

// Close keeps the player's place in a race, unless it has been given up.
func (r *room) Close() {
	r.tick.Stop()
	r.pause.Stop()
	r.seat.Close()
}

// Flooded passes on that keys are being held back.
func (r *room) Flooded() { r.seat.NoteFlood() }

// Paste refuses a route, which would not be placed.
func (r *room) Paste(string) { r.Notify("Pasted text is ignored in a race.") }

// refresh takes the latest snapshot, and keeps time for the room while it needs that.
func (r *room) refresh() {
	if !r.seat.Held() {
		r.unseated()
		return
	}
	before := r.Race
	r.Show(r.seat.Race(r.Race))
	r.own = slices.IndexFunc(r.Race.Racers, func(racer race.Racer) bool { return racer.ID == r.seat.ID() && !racer.Ghost })
	if r.Race.Game != before.Game {
		r.StopRunning() // it does not suit every game
	}
	if r.running() && r.Race.Level != nil && !r.Me().Prefs.NoAlerts {
		r.alert.Notice(r.Client, *r.Race.Level, r.Race.Racers[r.own].State)
	}
	if r.Race.Stage != before.Stage {
		r.Uncover() // no help page or stale question may hide the start or the end
		r.ticking = false
	}
	if r.ticking || r.Race.Due.IsZero() {
		return
	}
	delay := widget.NextTick(r.Race.Due.Sub(r.Now()))
	if r.Race.HasGhost() {
		delay = min(delay, ghostTick)
	}
	r.ticking = true
	r.tick.Set(max(delay, 10*time.Millisecond))
}

func (r *room) poll() {
	r.ticking = false
	r.seat.Poll()
	r.refresh()
}

func (r *room) unseated() {
	switch latest := r.seat.Race(race.Race{}); {
	case !r.seat.CrowdedOut():
		r.Back()
		r.Notify("You have joined that room from another connection.")
	case r.seat.Wish.Code == "":
		r.Context.Race(race.WishFor(latest.RaceSetup), r.Replace)
	default:
		r.Replace(screen.Room{Room: r.seat})
	}
}

// running reports whether the player is in a round and has not ended it.
func (r *room) running() bool {
	return r.Race.Stage != race.Gathering && r.own >= 0 && r.Race.Racers[r.own].Outcome == race.Running
}

func (r *room) ready() bool {
	return slices.Contains(r.Race.Members, race.Member{ID: r.seat.ID(), Ready: true})
}

func (r *room) gathering() bool { return r.Race.Stage == race.Gathering }

// unopposed reports whether nobody else is ready to race.
func (r *room) unopposed() bool {
	rival := func(m race.Member) bool { return m.Ready && m.ID != r.seat.ID() }
	return r.gathering() && !slices.ContainsFunc(r.Race.Members, rival)
}

func (r *room) play(action play.Action) {
	switch moves := r.seat.Play(action); {
	case !moves:
		r.SkipFrame()
	case r.seat.Crowd().Large(): // the key has counted, and its frame can wait behind other people's keys
		r.SkipFrame()
		r.pause.Set(0)
	default:
		r.follow()
	}
}

// follow shows the room, and shows it again when it has changed and a pause is over.
func (r *room) follow() {
	r.changes.Stop()
	r.changed = r.seat.Changed() // first, so that no change falls in between
	r.refresh()
	// One's own steps have to show as they are taken. Rivals' moves can wait, in a crowd.
	pause := screen.MovesInterval()
	if r.Race.Stage == race.Racing && (r.own < 0 || !r.Race.Racers[r.own].Stepping) {
		pause = r.seat.Crowd().Interval()
	}
	r.pause.Set(pause)
}

func (r *room) awaitChange() {
	select {
	case <-r.changed:
		r.follow()
	default:
		r.SkipFrame()
		screen.When(r.changes.Start(r.Context), r.Context, r.changed, r.follow)
	}
}

func (r *room) do(change func()) func() {
	return func() {
		change()
		r.refresh()
	}
}

func (r *room) Actions() []screen.Action {
	thinking := func() bool { return r.running() && r.Race.Level != nil && r.Race.Game.Undo }
	sized := func() bool { return r.Race.Game.Sized }
	varied := func() bool { return len(r.Race.Game.Variants) > 0 }
	simply := func(action play.Action) func() { return func() { r.play(action) } }
	return []screen.Action{
		screen.Steps("move", func(d grid.Dir) { r.play(play.Step(d)) }).If(r.running),
		screen.Runs("run", func(d grid.Dir) { r.play(play.Glide(d)) }).If(r.running).
			Means("run to a junction, a wall or a box"),
		screen.On("undo", simply(play.Undo), "u", "backspace").If(thinking),
		screen.On("redo", simply(play.Redo), "y").If(thinking),
		screen.On("restart", simply(play.Restart), "r").If(thinking),
		screen.On("ready", r.do(r.seat.ToggleReady), "enter").If(func() bool { return !r.running() && !r.ready() }).
			Means("be in the next round"),
		screen.On("not ready", r.do(r.seat.ToggleReady), "n").If(r.ready),
		r.ReplayAction(),
		screen.On("race a ghost", r.do(r.seat.CallGhost), "g").If(r.unopposed).Means("start now, against the computer"),
		screen.On("game", r.do(r.switchGame), "m").If(r.choosing).Means("race another game"),
		screen.On("kind", r.do(r.switchVariant), "v").If(r.choosing).And(varied).Means("race another kind of level"),
		screen.On("size", r.do(r.switchSize), "z").If(r.choosing).And(sized).Means("race smaller or larger levels"),
		r.NextRacerAction().And(func() bool { return r.own < 0 }),
		r.HelpAction(),
		screen.Leave("leave", r.leave),
	}
}

// choosing reports whether the player chooses the setup. In a quick match, others have come for the one that it has.
func (r *room) choosing() bool {
	members := r.Race.Members
	return r.gathering() && len(members) > 0 && members[0].ID == r.seat.ID() && (!r.Race.Quick || len(members) == 1)
}

// after returns the choice that follows another, going round.
func after[T comparable](current T, all []T) T {
	return all[widget.Cycle(slices.Index(all, current), 1, len(all))]
}

func (r *room) switchGame() {
	setup := levels.RaceSetup{Game: after(r.Race.Game, r.Games())}
	if setup.Game.Sized {
		setup.Size = r.Race.Size
	}
	r.seat.ChooseSetup(setup)
}

func (r *room) switchVariant() {
	setup := r.Race.RaceSetup
	setup.Variant = setup.Game.VariantAfter(setup.Variant)
	r.seat.ChooseSetup(setup)
}

func (r *room) switchSize() {
	setup := r.Race.RaceSetup
	setup.Size = after(setup.Size, setup.Game.RaceSizes())
	r.seat.ChooseSetup(setup)
}

func (r *room) leave() {
	leave := func() {
		r.seat.Leave()
		r.Back()
	}
	if !r.running() || r.Race.Stage == race.Countdown {
		leave()
		return
	}
	r.Open(dialog.Question{Title: "Leave this race?", Text: r.leavingCost(), Yes: "leave", No: "keep racing"}.Ask(leave))
}

func (r *room) leavingCost() string {
	stays := func(racer race.Racer) bool { return racer.ID != r.seat.ID() && !racer.Outcome.GaveUp() }
	if slices.ContainsFunc(r.Race.Racers, stays) {
		return "The clock is still running. Leaving your rivals to it counts as last place."
	}
	return "Your rivals have gone, so you stay ahead of them. Only a finish wins the round."
}
