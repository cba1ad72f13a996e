package game

import (
	"fmt"
	"slices"
	"strconv"

	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
)

func (m *model) addBookmark() {
	number, err := m.game.AddBookmark()
	if err != nil {
		m.Fail(err)
		return
	}
	m.Notify(fmt.Sprintf("Bookmark %d is here. %[1]d comes back to it, and v lists them all.", number))
}

func (m *model) goToBookmark(number int) {
	all := m.game.Timeline().Bookmarks()
	i := slices.IndexFunc(all, func(b games.Bookmark) bool { return b.Number == number })
	if i < 0 {
		m.Notify(fmt.Sprintf("There is no bookmark %d. n sets one.", number))
		return
	}
	if err := m.game.Jump(m.Life(), all[i].Moves, len(all[i].Moves)); err != nil {
		m.Fail(err)
		return
	}
	m.Notify(fmt.Sprintf("This is bookmark %d. u goes back to where you were.", number))
	m.arrived()
}

// arrived follows up on a jump, which may be to another line of the same length.
func (m *model) arrived() {
	m.resetCoach()
	m.jumped(m.moves(), nil)
}

func (m *model) listBookmarks() {
	m.openMenu("Bookmarks", "None yet. In the game, n sets one.", func() (items []item) {
		for _, b := range m.game.Timeline().Bookmarks() {
			score := b.Moves.Score()
			it := item{
				key:    strconv.Itoa(b.Number),
				text:   words.Spell(score, games.ByMoves) + ", " + words.Spell(score, games.ByPushes),
				do:     func() { m.goToBookmark(b.Number) },
				remove: func() { m.game.RemoveBookmark(b.Number) },
			}
			if !m.game.Timeline().OnLine(b) {
				it.note = "other line"
			}
			items = append(items, it)
		}
		return items
	})
}
