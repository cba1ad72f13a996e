// Package ladder shows the seasons' ladders: the top, and the players around one's own place.
package ladder

import (
	"slices"

	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

type view struct {
	*screen.Context
	names  []string
	tab    int
	season ladder.Season
	list   widget.List
	live   screen.Task
}

// New returns the ladders' screen.
func New(c *screen.Context, route screen.Ladder) screen.Screen {
	v := &view{Context: c, names: c.LadderNames(), season: c.Season()}
	v.tab = max(slices.Index(v.names, route.Name), 0)
	v.Resume()
	return v
}

// Resume follows the ladders.
func (v *view) Resume() { v.live.FollowLadders(v.Context, func() {}) }

// Suspend makes the screen cost nothing while it is covered.
func (v *view) Suspend() { v.live.Stop() }

func (v *view) key() ladder.Key { return ladder.Key{Name: v.names[v.tab], Season: v.season} }

func (v *view) size() int {
	_, size := v.Ladder(v.key(), 0, 0)
	return size
}

func (v *view) turnSeason(by int) {
	seasons := v.Seasons()
	at, _ := slices.BinarySearch(seasons, v.season)
	v.season, v.list = seasons[min(max(at+by, 0), len(seasons)-1)], widget.List{}
}

func (v *view) openProfile() {
	if places, _ := v.Ladder(v.key(), v.list.Cursor, 1); len(places) > 0 {
		v.Open(screen.Profile{Player: places[0].Player})
	}
}

func (v *view) findMe() { _, v.list.Cursor, _ = v.PlaceOn(v.key()) }

func (v *view) placed() bool {
	_, _, placed := v.PlaceOn(v.key())
	return placed
}

func (v *view) play() {
	if game, isRush := levels.GameNamed(v.key().Name); isRush {
		v.Open(screen.Rush{Game: game})
	} else {
		v.Open(screen.RaceMenu{})
	}
}

func (v *view) Actions() []screen.Action {
	move := func(by int) { v.list.Move(by, v.size()) }
	return []screen.Action{
		screen.Horizontal("ladder", func(by int) { v.tab, v.list = widget.Cycle(v.tab, by, len(v.names)), widget.List{} }),
		screen.On("play", v.play, "p").Means("play for this ladder"),
		screen.On("profile", v.openProfile, "i", "enter").If(func() bool { return v.size() > 0 }).
			Means("the chosen player's profile"),
		screen.Pair([]string{"[", "]"}, "[ ]", "season", v.turnSeason).If(func() bool { return len(v.Seasons()) > 1 }),
		screen.Vertical("scroll", move),
		screen.Pair([]string{"pgup", "pgdown"}, "pgup pgdn", "", func(by int) { move(by * v.list.Page()) }).
			Means("a page of places"),
		screen.Pair([]string{"home", "end"}, "home end", "", func(by int) { move(by * v.size()) }).
			Means("the first place, or the last"),
		screen.On("me", v.findMe, "m").If(v.placed).Means("scroll to your place"),
		v.HelpAction(),
		v.BackAction(),
	}
}
