package web

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/arcade/internal/ui/track"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

// A table of more than screenRows has smaller type. Past denseRows there are two, side by side.
const screenRows, denseRows = 10, 15

// A table with more levels than this has marks in their columns, and no figures.
const screenLevels, halfLevels = 12, 6

// screenView has one of its three parts.
type screenView struct {
	Contest *screenContest
	Race    *raceView
	Idle    *frontView
}

type screenContest struct {
	contestView
	Tables       []contestView
	Dense, Marks bool
}

// screen shows a running contest, or else a race, or else the lobby's contest, or else the ladders.
func screen(v *visit) (p page, err error) {
	p = page{template: "screen", title: "Screen", live: "/live/screen", limit: standingsLimit}
	c, hasContest := v.NextContest()
	room, hasRace := v.Race()
	switch name, show := v.query("contest"), v.query("show"); {
	case name != "":
		c, err = v.Contest(name)
		hasContest, hasRace, p.live = true, false, p.live+"?contest="+c.Name
	case show == "race":
		hasContest, p.live = false, p.live+"?show=race"
	case show != "":
		err = badRequest(errors.New("the screen takes show=race or contest=NAME"))
	}
	switch {
	case hasContest && (c.State == contest.Running || !hasRace):
		p.view = func() any { return screenView{Contest: v.screenContest(c)} }
		p.json = func(limit int) any { return v.standingsJSON(c, limit) }
	case hasRace:
		p.view = func() any { return screenView{Race: newRaceView(room)} }
		p.json = func(int) any { return newRaceView(room) }
	default:
		p.view = func() any { return screenView{Idle: new(v.frontView(screenRows))} }
		p.json = func(int) any { return v.frontJSON() }
	}
	return p, err
}

func (v *visit) screenContest(c contest.Contest) *screenContest {
	view := &screenContest{contestView: v.contestView(c, 2*denseRows)}
	rows, levels := denseRows, screenLevels
	if len(view.Rows) > denseRows {
		rows, levels = (len(view.Rows)+1)/2, halfLevels
	}
	if c.Rule == leaderboard.ByLevels { // a time is wider than points
		levels /= 2
	}
	view.Dense, view.Marks = len(view.Rows) > screenRows, len(c.Levels) > levels
	for part := range slices.Chunk(view.Rows, rows) {
		table := view.contestView
		table.Rows = part
		view.Tables = append(view.Tables, table)
	}
	return view
}

type raceView struct {
	Setup string `json:"race"`
	Round int    `json:"round"`
	// State is countdown, running or final.
	State string    `json:"state"`
	Start time.Time `json:"starts"`
	Lanes []lane    `json:"racers"`
}

type lane struct {
	Name  string `json:"name"`
	Place int    `json:"place,omitempty"`
	// Percent goes by what is done or, in a level that has nothing to count, by the moves against par.
	Percent int    `json:"percent"`
	Status  string `json:"status"`
	// Color follows the racer from place to place.
	Color int `json:"-"`
}

// almost is as far as a racer gets without finishing.
const almost = 95

func newRaceView(room race.Race) *raceView {
	states := [...]string{race.Gathering: "final", race.Countdown: "countdown", race.Racing: "running"}
	view := &raceView{Setup: room.String(), Round: room.Round, State: states[room.Stage], Start: room.Start}
	for _, i := range room.Standings() {
		r := room.Racers[i]
		l := lane{Name: track.Name(r), Place: r.Place, Status: words.Count(r.Score.Moves, "move"), Color: i % 4}
		switch {
		case r.Outcome == race.Finished:
			l.Percent = 100
		case r.Total > 0:
			l.Percent, l.Status = min(100*r.Done/r.Total, almost), fmt.Sprintf("%d of %d", r.Done, r.Total)
		case room.Level != nil:
			l.Percent = min(100*r.Score.Moves/cmp.Or(room.Level.Par, 1), almost)
		}
		if r.Outcome != race.Running || r.Away {
			l.Status = track.Verdict(room.Game, r)
		}
		view.Lanes = append(view.Lanes, l)
	}
	return view
}
