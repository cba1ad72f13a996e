// Package ranking is the leaderboard screen. It follows its board live.
package ranking

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

type ranking struct {
	*screen.Context
	level    levels.Info
	place    widget.Bookmark // of level, while browsing
	metric   int
	assisted bool
	// browsing is set when the screen was opened from the lobby, not for one level.
	browsing bool
	list     widget.List
	live     screen.Task
}

// New returns the leaderboard screen.
func New(c *screen.Context, route screen.Ranking) screen.Screen {
	r := &ranking{Context: c, assisted: route.Assisted, browsing: route.Level.Game == nil}
	switch packs := c.Packs(nil); {
	case !r.browsing:
		r.show(route.Level)
	case len(packs) == 0:
		return noPacks{c}
	default:
		r.browse(packs, 0, 0)
	}
	return r
}

// noPacks stands for the leaderboard while the host has hidden every pack.
type noPacks struct{ *screen.Context }

func (n noPacks) Actions() []screen.Action { return []screen.Action{n.HelpAction(), n.BackAction()} }

func (n noPacks) Draw(c canvas.Canvas) {
	t := n.Theme()
	page := widget.Page(c, t, "LEADERBOARD", "", n.Me().Label())
	page.Centered(page.Height()/2, "No packs are on offer just now. The ladders and the daily have boards.", t.On(t.Text))
}

func (r *ranking) board() leaderboard.Board {
	metrics := r.level.Game.Metrics
	return leaderboard.Board{Level: r.level.Key, By: metrics[r.metric%len(metrics)], Assisted: r.assisted}
}

func (r *ranking) show(level levels.Info) {
	r.level, r.list = level, widget.List{}
	r.live.FollowBoards(r.Context, level.Key)
}

func (r *ranking) browse(packs []levels.Pack, pack, level int) {
	r.place.Set(packs, pack, level)
	r.show(r.place.Find(packs))
}

// turn goes to a neighbouring level, and on into the next pack.
func (r *ranking) turn(by int) {
	packs := r.Packs(nil)
	if len(packs) == 0 {
		return
	}
	r.place.Find(packs)
	switch level, pack := r.place.Level+by, widget.Cycle(r.place.Pack, by, len(packs)); {
	case level < 0:
		r.browse(packs, pack, len(packs[pack].Levels)-1)
	case level >= len(packs[r.place.Pack].Levels):
		r.browse(packs, pack, 0)
	default:
		r.browse(packs, r.place.Pack, level)
	}
}

func (r *ranking) turnPack(by int) {
	if packs := r.Packs(nil); len(packs) > 0 {
		r.browse(packs, widget.Cycle(r.place.Pack, by, len(packs)), 0)
	}
}

func (r *ranking) Actions() []screen.Action {
	browsing := func() bool { return r.browsing }
	move := func(by int) { r.list.Move(by, r.BoardSize(r.board())) }
	return []screen.Action{
		screen.Horizontal("level", r.turn).If(browsing),
		screen.Pair([]string{"shift+tab", "tab"}, "tab", "pack", r.turnPack).If(browsing),
		screen.On("replay", r.replay, "p").If(r.hasEntries).Means("step through the chosen run"),
		screen.On("profile", r.openProfile, "i").If(r.hasEntries).Means("the chosen player's profile"),
		screen.On("assisted", func() { r.assisted = !r.assisted }, "x").Means("the main board, or the assisted one"),
		screen.On("order", func() { r.metric++ }, "o").If(func() bool { return len(r.level.Game.Metrics) > 1 }).
			Means("rank by moves or by pushes"),
		screen.On("play", func() { r.PlayLevel(r.level.ID, r.Open) }, "enter").If(browsing),
		screen.Vertical("scroll", move).If(func() bool { return r.BoardSize(r.board()) > 1 }),
		screen.Pair([]string{"pgup", "pgdown"}, "pgup pgdn", "", func(by int) { move(by * r.list.Page()) }).
			Means("a page of entries"),
		r.HelpAction(),
		r.BackAction(),
	}
}

func (r *ranking) Draw(c canvas.Canvas) {
	t, b := r.Theme(), r.board()
	page := widget.Page(c, t, "LEADERBOARD", "", r.Me().Label())
	page = page.Middle(min(page.Width(), 100), page.Height())
	if r.browsing {
		packs := r.Packs(nil)
		name := func(i int) string { return cmp.Or(packs[i].Title, packs[i].Name) }
		widget.Tabs(page.Row(1), t, len(packs), min(r.place.Pack, len(packs)-1), name)
		page = page.Sub(0, 2, page.Width(), page.Height())
	}
	title, _ := board.Caption(r.level)
	inside := widget.Box(page.Sub(0, 1, page.Width(), page.Height()), t, title, t.Line)
	size := r.BoardSize(b)
	inside.Text(0, 0, r.heading(), t.Strong(t.Second))
	inside.Right(0, words.Count(size, "player"), t.On(t.Dim))

	rows := inside.Sub(0, 2, inside.Width(), inside.Height())
	if size == 0 {
		invitation := "Win this level to take first place."
		if b.Assisted {
			invitation = "Runs with help or pasted moves are listed here."
		}
		rows.Centered(rows.Height()/2-1, "Nobody is on this board yet.", t.On(t.Text))
		rows.Centered(rows.Height()/2, invitation, t.On(t.Dim))
		return
	}
	rows, foot := widget.Table(rows, t)
	r.list.Draw(rows, t, size, func(row widget.Row) {
		for _, entry := range r.Top(b, row.Index, 1) {
			r.drawEntry(row.Canvas, t, entry, row.Ink)
		}
	})
	if mine, ranked := r.Standing(b); ranked {
		r.drawEntry(foot, t, mine, t.Strong)
	} else {
		foot.Text(0, 0, "You are not on this board yet.", t.On(t.Dim))
	}
}

func (r *ranking) heading() string {
	heading := "Fewest " + string(r.board().By)
	if r.board().By == games.ByTime {
		heading = "Best time"
	}
	if r.assisted {
		heading += ", assisted"
	}
	if par := r.Par(r.level); par > 0 {
		heading += " · par " + words.Count(par, "move")
	}
	if r.Par(r.level) > 0 && !r.ParProved(r.level) {
		heading += ", the best known"
	}
	return heading
}

func (r *ranking) drawEntry(
	row canvas.Canvas, t *theme.Theme, entry leaderboard.Entry, ink func(canvas.Color) canvas.Style,
) {
	by := words.Columns(r.level.Game)
	if by[0] != r.board().By {
		slices.Reverse(by[:])
	}
	detail := fmt.Sprintf("%13s", words.Spell(entry.Score, by[1]))
	if row.Width() >= 68 {
		detail += "  " + entry.At.UTC().Format(time.DateOnly)
	}
	score := words.Spell(entry.Score, by[0])
	if r.BeatsPar(r.level, entry) {
		score = "♦ beats par  " + score
	}
	widget.Standing(row, t, ink, widget.Place{
		Rank: entry.Rank, Name: r.Player(entry.Player).Label(), Own: entry.Player == r.Me().ID,
		Score: score, Detail: detail,
	})
}
