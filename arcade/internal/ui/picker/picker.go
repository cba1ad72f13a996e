// Package picker lists a game's levels, pack by pack, with a preview.
package picker

import (
	"context"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

type picker struct {
	*screen.Context
	game     *levels.Game // nil for the community's levels of every game
	title    string
	popular  bool // the order of the community pack
	place    widget.Bookmark
	list     widget.List
	progress backend.Progress

	preview    levels.Level
	previewErr error
	loading    bool
	memory     *quota.Hold
}

// New returns a picker.
func New(c *screen.Context, route screen.Picker) screen.Screen {
	p := &picker{Context: c, game: route.Game, title: "COMMUNITY", memory: c.Memory()}
	if route.Game != nil {
		p.title = strings.ToUpper(route.Game.Name)
	}
	p.openTab(max(slices.IndexFunc(p.packs(), func(pack levels.Pack) bool { return pack.Name == route.Level.Pack }), 0))
	p.Hear(route.Level)
	return p
}

// packs returns the lists as they are now.
func (p *picker) packs() []levels.Pack {
	packs := p.Packs(p.game)
	if last := len(packs) - 1; last >= 0 && packs[last].Name == workshop.CommunityPack {
		if p.game == nil {
			packs = packs[last:]
		}
		if popular := p.popularLevels(); len(popular) > 0 {
			packs[len(packs)-1].Levels = popular
		}
	}
	if p.game != nil && len(p.game.Endless) > 0 {
		packs = append(packs, randomPack(p.game))
	}
	return packs
}

func (p *picker) popularLevels() []levels.Info {
	if !p.popular {
		return nil
	}
	return p.Popular(p.game)
}

// randomPack has a row for each size, numbered zero: a seed is drawn when one is played.
func randomPack(game *levels.Game) levels.Pack {
	pack := levels.Pack{Name: screen.RandomPack, Title: "Random", About: "A new " + game.Name + " every time.", Game: game}
	for _, size := range game.Endless {
		pack.Levels = append(pack.Levels, levels.Info{
			ID: levels.ID{Pack: size.Pack}, Game: pack.Game, Title: size.Title, Width: size.Width, Height: size.Height,
		})
	}
	return pack
}

func (p *picker) pack() levels.Pack {
	packs := p.packs()
	p.place.Find(packs)
	return packs[p.place.Pack]
}

func (p *picker) chosen() levels.Info { return p.place.Find(p.packs()) }

func (p *picker) random() bool { return p.pack().Name == screen.RandomPack }

// Hear follows the game above from level to level.
func (p *picker) Hear(message any) {
	id, _ := message.(levels.ID)
	packs := p.packs()
	for tab, pack := range packs {
		if i := slices.IndexFunc(pack.Levels, func(l levels.Info) bool {
			return l.ID == id || l.ID == levels.ID{Pack: id.Pack}
		}); i >= 0 {
			p.place.Set(packs, tab, i)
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
	packs := p.packs()
	tab, p.list = min(tab, len(packs)-1), widget.List{}
	p.place.Set(packs, tab, slices.IndexFunc(packs[tab].Levels, func(l levels.Info) bool {
		_, won := p.Best(l)
		return !won
	}))
	p.Resume()
}

func (p *picker) move(by int) {
	packs := p.packs()
	p.place.Find(packs)
	p.place.Set(packs, p.place.Pack, p.place.Level+by)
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
		level, err := p.Preview(ctx, id)
		if err == nil {
			err = p.memory.Set(level.Bytes())
		}
		if err != nil {
			level = levels.Level{}
		}
		level.ID = id
		return func() {
			p.preview, p.previewErr, p.loading = level, err, false
			p.loadPreview()
		}
	})
}

// previewID gives a random row any level of its size, since only the outline is shown.
func (p *picker) previewID() levels.ID {
	id := p.chosen().ID
	id.Number = max(id.Number, 1)
	return id
}

func (p *picker) community() bool { return p.pack().Name == workshop.CommunityPack }

func (p *picker) reorder() {
	p.popular, p.list = !p.popular, widget.List{}
	p.place.Set(p.packs(), p.place.Pack, 0)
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
		screen.Horizontal("pack", func(by int) { p.openTab(widget.Cycle(p.place.Pack, by, len(p.packs()))) }).If(func() bool { return len(p.packs()) > 1 }),
		screen.Pair([]string{"pgup", "pgdown"}, "pgup pgdn", "", func(by int) { p.move(by * p.list.Page()) }).Means("a page of levels"),
		screen.Pair([]string{"home", "end"}, "home end", "", func(by int) { p.move(by * len(p.pack().Levels)) }).Means("first or last level"),
		screen.On("play", p.play, "enter", "space"),
		screen.On("board", func() { p.Open(screen.Ranking{Level: p.chosen()}) }, "b").If(listed).Means("this level's leaderboard"),
		screen.On("order", p.reorder, "o").If(p.community).Means("newest or most played first"),
		p.HelpAction(),
		p.BackAction(),
	}
}
