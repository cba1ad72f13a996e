// Package picker lists a game's levels, pack by pack, with a preview.
package picker

import (
	"context"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
)

type picker struct {
	*screen.Context
	title    string
	popular  bool // the order of the community pack
	packs    []levels.Pack
	tab      int
	list     widget.List
	progress backend.Progress

	preview    levels.Level
	previewErr error
	loading    bool
}

// New returns a picker.
func New(c *screen.Context, route screen.Picker) screen.Screen {
	p := &picker{Context: c, title: "COMMUNITY", packs: c.Packs(route.Game)}
	switch route.Game {
	case maze.Rules():
		p.packs = append(p.packs, randomPack())
	case nil:
		p.packs = []levels.Pack{c.Workshop.Community()}
	}
	if len(p.packs[0].Levels) == 0 { // its last level was withdrawn a moment ago
		p.packs = c.AllPacks()
	}
	if route.Game != nil {
		p.title = strings.ToUpper(route.Game.Name)
	}
	p.openTab(max(slices.IndexFunc(p.packs, func(pack levels.Pack) bool { return pack.Name == route.Level.Pack }), 0))
	p.Hear(route.Level)
	return p
}

// randomPack has a row for each size, numbered zero: a seed is drawn when one is played.
func randomPack() levels.Pack {
	pack := levels.Pack{Name: screen.RandomPack, Title: "Random", About: "A new maze every time.", Game: maze.Rules()}
	for _, size := range levels.RandomSizes() {
		pack.Levels = append(pack.Levels, levels.Info{
			ID: levels.ID{Pack: size.Pack}, Game: pack.Game, Title: size.Title, Width: size.Width, Height: size.Height,
		})
	}
	return pack
}

func (p *picker) pack() levels.Pack { return p.packs[p.tab] }

func (p *picker) chosen() levels.Info { return p.pack().Levels[p.list.Cursor] }

func (p *picker) random() bool { return p.pack().Name == screen.RandomPack }

// Hear follows the game above from level to level.
func (p *picker) Hear(message any) {
	id, _ := message.(levels.ID)
	for tab, pack := range p.packs {
		if i := slices.IndexFunc(pack.Levels, func(l levels.Info) bool {
			return l.ID == id || l.ID == levels.ID{Pack: id.Pack}
		}); i >= 0 {
			p.tab, p.list.Cursor = tab, i
			p.Resume()
			return
		}
	}
}

// Resume catches up with what was played.
func (p *picker) Resume() {
	p.progress = p.Progress(p.pack())
	p.loadPreview()
}

// openTab goes to the first level of a pack that is still to be won.
func (p *picker) openTab(tab int) {
	p.tab, p.list = tab, widget.List{}
	p.list.Cursor = max(slices.IndexFunc(p.pack().Levels, func(l levels.Info) bool {
		_, won := p.Play.Best(p.Me().ID, l)
		return !won
	}), 0)
	p.Resume()
}

func (p *picker) move(by int) {
	p.list.Move(by, len(p.pack().Levels))
	p.loadPreview()
}

// loadPreview has one load under way at most, however fast the cursor moves.
func (p *picker) loadPreview() {
	id := p.previewID()
	if p.loading || p.preview.ID == id {
		return
	}
	p.loading = true
	p.Go(func(ctx context.Context) func() {
		level, err := p.Load(ctx, id)
		level.ID = id
		return func() {
			p.preview, p.previewErr, p.loading = level, err, false
			p.loadPreview()
		}
	})
}

// previewID gives a random row any maze of its size, since only the outline is shown.
func (p *picker) previewID() levels.ID {
	id := p.chosen().ID
	id.Number = max(id.Number, 1)
	return id
}

func (p *picker) community() bool { return p.pack().Name == workshop.CommunityPack }

func (p *picker) reorder() {
	list := slices.SortedFunc(slices.Values(p.pack().Levels), func(a, b levels.Info) int { return b.ID.Number - a.ID.Number })
	if p.popular = !p.popular; p.popular {
		list = p.ByPopularity(list)
	}
	p.packs[p.tab].Levels, p.list = list, widget.List{}
	p.loadPreview()
}

func (p *picker) play() {
	id := p.chosen().ID
	if p.random() {
		id = backend.RandomLevel(id.Pack)
	}
	p.PlayLevel(id, p.Open)
}

func (p *picker) Actions() []screen.Action {
	listed := func() bool { return !p.random() }
	return []screen.Action{
		screen.Vertical("level", p.move),
		screen.Horizontal("pack", func(by int) { p.openTab(widget.Cycle(p.tab, by, len(p.packs))) }).If(func() bool { return len(p.packs) > 1 }),
		screen.Pair([]string{"pgup", "pgdown"}, "pgup pgdn", "", func(by int) { p.move(by * p.list.Page()) }).Means("a page of levels"),
		screen.Pair([]string{"home", "end"}, "home end", "", func(by int) { p.move(by * len(p.pack().Levels)) }).Means("first or last level"),
		screen.On("play", p.play, "enter", "space"),
		screen.On("board", func() { p.Open(screen.Ranking{Level: p.chosen()}) }, "b").If(listed).Means("this level's leaderboard"),
		screen.On("order", p.reorder, "o").If(p.community).Means("newest or most played first"),
		p.HelpAction(),
		p.BackAction(),
	}
}
