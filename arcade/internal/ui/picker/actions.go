package picker

import (
	"math"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/workshop"
)

func (p *picker) Actions() []screen.Action {
	browsing := func() bool { return !p.searching }
	numbered := func() bool {
		return p.hasPacks() && (p.inOverview() || p.inPack()) && p.pack().Name != screen.RandomPack
	}
	actions := p.listActions(browsing)
	actions = append(actions,
		screen.On("search", func() { p.search("") }, "/").If(browsing).Means("search all packs by title, author or PACK/N"),
		screen.On("filter", p.nextFilter, "tab").If(func() bool { return !p.inRandom() }).
			Means("all levels, or only the unsolved, those in progress, or those that you can improve on"),
		screen.On("order", p.reorder, "o").If(p.inCommunity).Means("newest or most played first"),
		screen.On("board", func() { p.Open(screen.Ranking{Level: p.level()}) }, "b").
			If(func() bool { return browsing() && p.hasLevel() && !p.inRandom() }).Means("this level's leaderboard"),
		screen.On("packs", p.showOverview, "p").If(p.amongPacks).Means("the overview of the packs"),
	)
	for i, action := range actions {
		actions[i].When = func() bool { return p.hasPacks() && action.Offered() }
	}
	actions = append(actions,
		p.HelpAction().If(browsing),
		screen.On("end search", p.endSearch, "esc").If(func() bool { return p.searching }),
		screen.Leave("back", p.back).If(browsing),
	)
	// Every key but a digit ends a number, and any may bring another level into view.
	for i, action := range actions {
		actions[i].Do = func(key string) {
			p.number = 0
			action.Do(key)
			p.loadPreview()
		}
	}
	return append(actions, screen.Action{
		Keys: strings.Split("0123456789", ""), Show: "0-9", Help: "go to the level with that number", When: numbered,
		Do: func(digit string) {
			p.jump(digit)
			p.loadPreview()
		},
	})
}

// listActions leave the letters and the space to a search that is being typed.
func (p *picker) listActions(browsing func() bool) []screen.Action {
	searching := func() bool { return p.searching }
	page := func(by int) {
		if p.inOverview() {
			p.move(by * p.packList.Page())
		} else {
			p.move(by * p.list.Page())
		}
	}
	return []screen.Action{
		screen.Vertical("choose", p.step).If(browsing),
		screen.Pair([]string{"up", "down"}, "↑↓", "choose", p.move).If(searching),
		screen.Horizontal("pack", p.nextPack).If(p.amongPacks),
		screen.Pair([]string{"pgup", "pgdown"}, "pgup pgdn", "", page).Means("a page of the list"),
		screen.Pair([]string{"home", "end"}, "home end", "", func(by int) { p.move(by * math.MaxInt32) }).
			Means("the first or the last"),
		screen.On("open", func() { p.openPack(p.pack()) }, "enter", "space", "right").If(p.inOverview),
		screen.On("play", p.play, "enter", "space").If(browsing).And(p.hasLevel),
		screen.On("play", p.play, "enter").If(searching).And(p.hasLevel),
	}
}

// step goes round in the overview, as in any menu.
func (p *picker) step(by int) {
	if p.inOverview() {
		p.packList.Cursor = widget.Cycle(p.packList.Cursor, by, max(len(p.packs()), 1))
		return
	}
	p.move(by)
}

// hasPacks is false if the host has hidden them all.
func (p *picker) hasPacks() bool { return len(p.packs()) > 0 }

func (p *picker) hasLevel() bool { return !p.inOverview() && p.level().Game != nil }

func (p *picker) amongPacks() bool { return p.inPack() && len(p.packs()) > 1 }

func (p *picker) inCommunity() bool { return p.inPack() && p.pack().Name == workshop.CommunityPack }

// back leaves by the way that the player came.
func (p *picker) back() {
	switch {
	case p.open == "" && p.query.Filter != backend.AllLevels, p.open != "" && p.hasOverview:
		p.showOverview()
	default:
		p.Back()
	}
}
