package picker

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// searchLength bounds the characters of a search, and with them its work.
const searchLength = 48

func (p *picker) inOverview() bool {
	return p.open == "" && !p.searching && p.query.Filter == backend.AllLevels
}

// inPack reports whether the list is of one pack, and not of what was found in all.
func (p *picker) inPack() bool { return p.open != "" && !p.searching }

func (p *picker) inRandom() bool { return p.inPack() && p.pack().Name == screen.RandomPack }

// scope returns the packs that the list is taken from.
func (p *picker) scope() []levels.Pack {
	if pack := p.pack(); p.inPack() && len(pack.Levels) > 0 {
		return []levels.Pack{pack}
	}
	return p.listed()
}

// find makes the list anew. The cursor stays with its level or, if that has gone, in its place.
func (p *picker) find() {
	if p.inOverview() {
		return
	}
	packs, query := p.scope(), p.query
	if p.inRandom() {
		query = backend.Query{}
	}
	p.matches = p.Find(packs, query)
	if err := p.matchMemory.Set(p.matches.Bytes()); err != nil {
		p.Fail(err)
	}
	if i, found := p.matches.Index(packs, p.chosen); found {
		p.list.Cursor = i
	}
	p.list.Move(0, p.matches.Len())
	p.chosen = p.matches.At(packs, p.list.Cursor).ID
}

// found returns the packs of the scope, having searched them again if a list has changed.
func (p *picker) found() []levels.Pack {
	packs := p.scope()
	for !p.matches.Of(packs) {
		p.find()
		packs = p.scope()
	}
	return packs
}

// level returns the level on show, or the zero Info if the list is empty.
func (p *picker) level() levels.Info {
	if p.inOverview() {
		return p.summary(p.pack()).next
	}
	packs := p.found()
	return p.matches.At(packs, p.list.Cursor)
}

func (p *picker) move(by int) {
	if p.inOverview() {
		p.packList.Move(by, len(p.packs()))
		return
	}
	packs := p.found()
	p.list.Move(by, p.matches.Len())
	p.chosen = p.matches.At(packs, p.list.Cursor).ID
}

// goTo moves the cursor to a level, and reports whether it is in the list.
func (p *picker) goTo(id levels.ID) bool {
	if p.inOverview() {
		return false
	}
	packs := p.found()
	i, found := p.matches.Index(packs, id)
	if found {
		p.list.Cursor, p.chosen = i, id
	}
	return found
}

// jump adds a digit to the number that is being typed, and goes to that level of the pack.
func (p *picker) jump(digit string) {
	pack, number := p.pack(), 10*p.number+int(digit[0]-'0')
	if p.open == "" {
		p.openPack(pack)
	}
	id, highest := levels.ID{Pack: pack.Name, Number: number}, 0
	for i := range pack.Levels {
		highest = max(highest, pack.Levels[i].ID.Number)
	}
	if number > highest {
		p.number = 0
		p.Notify(fmt.Sprintf("There is no %s: the last is %d.", id, highest))
		return
	}
	p.number = number
	if number == 0 || p.goTo(id) {
		return
	}
	p.setFilter(backend.AllLevels)
	if !p.goTo(id) {
		p.Notify(fmt.Sprintf("There is no %s.", id))
	}
}

func (p *picker) setFilter(filter backend.Filter) {
	p.query.Filter = filter
	p.find()
}

// nextFilter passes over the one for levels in progress where no position is ever saved.
func (p *picker) nextFilter() {
	filter := (p.query.Filter + 1) % backend.Filters
	if filter == backend.InProgress && p.game != nil && !p.game.Undo {
		filter++
	}
	p.list = widget.List{}
	p.setFilter(filter)
}

// search shows what has a text, from the top.
func (p *picker) search(text string) {
	if utf8.RuneCountInString(text) > searchLength {
		p.Notify(fmt.Sprintf("A search has room for %d characters.", searchLength))
		text = string([]rune(text)[:searchLength])
	}
	if !p.searching {
		p.searchedFrom = p.chosen
	}
	p.searching, p.query.Text, p.list, p.chosen = true, text, widget.List{}, levels.ID{}
	p.find()
}

// endSearch goes back to where the search began.
func (p *picker) endSearch() {
	p.searching, p.query.Text = false, ""
	if p.open != "" {
		p.openPack(p.pack())
	} else {
		p.find()
	}
	p.goTo(p.searchedFrom)
}

// Type edits the search.
func (p *picker) Type(key tea.KeyPressMsg) {
	if !p.searching {
		return
	}
	switch text := p.query.Text; key.String() {
	case "backspace", "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(text)
		p.search(text[:len(text)-size])
	case "ctrl+w":
		p.search(text[:strings.LastIndex(strings.TrimRight(text, " "), " ")+1])
	case "ctrl+u":
		p.search("")
	default:
		if key.Text != "" && !strings.ContainsFunc(key.Text, unicode.IsControl) {
			p.search(text + key.Text)
		}
	}
	p.loadPreview()
}

// Paste searches for a text, such as a level's name.
func (p *picker) Paste(text string) {
	p.search(p.query.Text + levelfile.CleanText(text))
	p.loadPreview()
}
