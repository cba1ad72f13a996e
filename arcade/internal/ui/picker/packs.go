package picker

import (
	"cmp"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// listed returns the packs that have lists, as they are now.
func (p *picker) listed() []levels.Pack {
	packs := p.Packs(p.game)
	if last := len(packs) - 1; last >= 0 && packs[last].Name == workshop.CommunityPack {
		if p.game == nil {
			packs = packs[last:]
		}
		if popular := p.popularLevels(); len(popular) > 0 {
			packs[len(packs)-1].Levels = popular
		}
	}
	return packs
}

// packs adds the random levels.
func (p *picker) packs() []levels.Pack {
	if len(p.random.Levels) == 0 {
		return p.listed()
	}
	return append(p.listed(), p.random)
}

func (p *picker) popularLevels() []levels.Info {
	if !p.popular {
		return nil
	}
	return p.Popular(p.game)
}

// randomPack has a row for each size, numbered zero: a seed is drawn when one is played.
func randomPack(game *levels.Game) levels.Pack {
	pack := levels.Pack{Name: screen.RandomPack, Title: "Random", About: "A new " + game.Name + " every time."}
	for _, size := range game.Endless {
		pack.Levels = append(pack.Levels, levels.Info{
			ID: levels.ID{Pack: size.Pack}, Game: game, Title: size.Title, Width: size.Width, Height: size.Height,
		})
	}
	return pack
}

func indexOf(packs []levels.Pack, name string) int {
	return slices.IndexFunc(packs, func(pack levels.Pack) bool { return pack.Name == name })
}

// label is a pack's title, with its name in brackets if that is needed to tell it from another pack.
func label(packs []levels.Pack, i int) (title, name string) {
	title = cmp.Or(packs[i].Title, packs[i].Name)
	if strings.EqualFold(title, packs[i].Name) {
		return title, ""
	}
	for j := range packs {
		if j != i && strings.EqualFold(cmp.Or(packs[j].Title, packs[j].Name), title) {
			return title, "(" + packs[i].Name + ")"
		}
	}
	return title, ""
}

// summary is how far the player has come in a pack.
type summary struct {
	backend.Progress
	begun int // levels in progress
	// next is the first level that is still to be won, or else the first.
	next levels.Info
}

func (p *picker) summary(pack levels.Pack) summary {
	s, made := p.summaries[pack.Name]
	if len(pack.Levels) == 0 || made && s.Total == len(pack.Levels) {
		return s
	}
	s = summary{Progress: p.Progress(pack)}
	s.next = pack.Levels[max(slices.IndexFunc(pack.Levels, func(level levels.Info) bool { return !p.hasWon(level) }), 0)]
	if len(p.query.Unfinished) > 0 {
		s.begun = p.Find([]levels.Pack{pack}, backend.Query{Filter: backend.InProgress, Unfinished: p.query.Unfinished}).Len()
	}
	p.summaries[pack.Name] = s
	return s
}

func (p *picker) hasWon(level levels.Info) bool {
	_, won := p.Best(level)
	return won
}

// packUnderWay returns the first pack that is partly won, or else the tutorial if it is still to be played.
func (p *picker) packUnderWay(packs []levels.Pack) int {
	i := slices.IndexFunc(packs, func(pack levels.Pack) bool {
		s := p.summary(pack)
		return s.Won > 0 && s.Won < s.Total
	})
	if _, left := p.Lesson(); i < 0 && left {
		i = indexOf(packs, levels.TutorialPack)
	}
	return max(i, 0)
}

// pack returns the pack that is open, or under the overview's cursor. It is empty if there are none.
func (p *picker) pack() levels.Pack {
	packs := p.packs()
	if len(packs) == 0 {
		return levels.Pack{}
	}
	if i := indexOf(packs, p.open); i >= 0 {
		p.packList.Cursor = i
	}
	p.packList.Move(0, len(packs))
	return packs[p.packList.Cursor]
}

// openPack goes to the first level of a pack that is still to be won.
func (p *picker) openPack(pack levels.Pack) {
	p.open, p.list, p.chosen = pack.Name, widget.List{}, p.summary(pack).next.ID
	p.find()
}

func (p *picker) nextPack(by int) {
	if packs := p.packs(); len(packs) > 0 {
		p.openPack(packs[widget.Cycle(indexOf(packs, p.pack().Name), by, len(packs))])
	}
}

func (p *picker) showOverview() {
	p.pack() // leaves the cursor on it
	p.open, p.hasOverview, p.query.Filter = "", true, backend.AllLevels
}

func (p *picker) reorder() {
	p.popular, p.list, p.chosen = !p.popular, widget.List{}, levels.ID{}
	p.find()
}
