// Package picker finds a level of a game: an overview of the packs, each pack's list, and a search of them all.
package picker

import (
	"context"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/levels"
)

type picker struct {
	*screen.Context
	game    *levels.Game // nil for the community's levels of every game
	title   string
	random  levels.Pack
	popular bool // the order of the community pack

	// open is the pack whose list is on show, or empty for all packs.
	open string
	// hasOverview is set once going back from a pack leads to the overview.
	hasOverview bool
	packList    widget.List
	summaries   map[string]summary

	query     backend.Query
	marksErr  error // why the query may lack levels in progress
	marking   screen.Task
	host      screen.Task
	searching bool
	number    int // typed so far
	matches   backend.Matches
	list      widget.List
	// chosen is the level under the cursor, which the cursor follows when the list changes.
	chosen levels.ID
	// searchedFrom is the one that was chosen when the search began.
	searchedFrom levels.ID

	preview    levels.Level
	previewErr error
	loading    bool

	previewMemory, matchMemory, markMemory *quota.Hold
}

// New returns a picker.
func New(c *screen.Context, route screen.Picker) screen.Screen {
	p := &picker{
		Context: c, game: route.Game, title: "COMMUNITY", summaries: map[string]summary{},
		previewMemory: c.Memory(), matchMemory: c.Memory(), markMemory: c.Memory(),
	}
	if route.Game != nil {
		p.title, p.random = strings.ToUpper(route.Game.Name), randomPack(route.Game)
	}
	switch packs := p.packs(); {
	case p.show(route.Level):
	case len(packs) == 1:
		p.openPack(packs[0])
	default:
		p.hasOverview, p.packList.Cursor = true, p.packUnderWay(packs)
	}
	p.Resume()
	return p
}

// Hear follows the game above from level to level.
func (p *picker) Hear(message any) {
	if id, isLevel := message.(levels.ID); isLevel && !p.goTo(id) {
		p.show(id)
	}
}

// Resume catches up with what was played.
func (p *picker) Resume() {
	p.host.FollowHost(p.Context, func() {
		p.preview = levels.Level{} // its name may now be another level's
		p.catchUp()
	})
	p.catchUp()
	if p.game != nil && !p.game.Undo {
		return
	}
	p.marking.Go(p.Context, func(ctx context.Context) func() {
		unfinished, err := p.Unfinished(ctx)
		if refusal := p.markMemory.Set(unfinished.Bytes()); refusal != nil {
			unfinished, err = nil, refusal
		}
		return func() {
			p.query.Unfinished, p.marksErr = unfinished, err
			clear(p.summaries)
			if p.query.Filter == backend.InProgress {
				p.find()
			}
			p.loadPreview()
		}
	})
}

// Suspend spares the store a question whose answer nobody would see.
func (p *picker) Suspend() {
	p.marking.Stop()
	p.host.Stop()
}

// catchUp makes the list anew. If its pack has been taken away, it goes to the overview.
func (p *picker) catchUp() {
	clear(p.summaries)
	if p.open != "" && indexOf(p.packs(), p.open) < 0 {
		p.Notify("The pack " + p.open + " is no longer here.")
		p.showOverview()
	}
	p.find()
	p.loadPreview()
}

// show opens the list of a level's pack, at that level if it is there, and reports whether it has the pack.
func (p *picker) show(id levels.ID) bool {
	packs := p.packs()
	isOfSize := func(size levels.Info) bool { return size.ID.Pack == id.Pack }
	if slices.ContainsFunc(p.random.Levels, isOfSize) {
		id.Number = 0
		p.openPack(p.random)
	} else if i := indexOf(packs, id.Pack); i >= 0 {
		p.query.Text, p.query.Filter, p.searching = "", backend.AllLevels, false
		p.openPack(packs[i])
	} else {
		return false
	}
	p.goTo(id)
	return true
}

// loadPreview has one load under way at most, however fast the cursor moves.
func (p *picker) loadPreview() {
	id := p.level().ID
	id.Number = max(id.Number, 1) // a random row gets any level of its size, since only the outline is shown
	if p.loading || p.preview.ID == id || id.Pack == "" {
		return
	}
	p.loading = true
	p.Go(func(ctx context.Context) func() {
		level, err := p.Preview(ctx, id)
		if err == nil {
			err = p.previewMemory.Set(level.Bytes())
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

func (p *picker) play() {
	id := p.level().ID
	if id.Number == 0 {
		id = backend.RandomLevel(id.Pack)
	}
	p.number = 0
	p.PlayLevel(id, p.Open)
}
