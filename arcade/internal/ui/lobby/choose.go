package lobby

import (
	"context"
	"slices"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// refresh makes the menu anew, and again once the saved positions are read.
func (l *lobby) refresh() {
	games, hasWon := l.gameItems()
	played := hasWon || l.hasPlayed()
	show := func(next backend.Continuation) {
		l.next = next
		l.setMenu(slices.Concat(l.firstItems(played || next.Moves > 0), games, l.modeItems()))
	}
	life := l.loading.Start(l.Context)
	load := func(context.Context) func() {
		next, _ := l.Continuation(life) // without it Continue names no level, and reports the cause when chosen
		if life.Err() != nil {
			return nil
		}
		return func() { show(next) }
	}
	if played {
		show(backend.Continuation{})
		l.Go(load)
		return
	}
	l.Hold(load) // only a saved position can tell this player from a newcomer, and Enter depends on which it is
}

// hasPlayed reports whether the player has got anywhere outside the packs.
func (l *lobby) hasPlayed() bool {
	_, raced := l.LadderPlace(ladder.Race)
	rushed := slices.ContainsFunc(l.Games(), func(game *levels.Game) bool { return l.BestRush(game.Name) > 0 })
	return raced || rushed || l.Me().Prefs.Invited || l.Streak(l.Today()) > 0
}

// setMenu keeps the cursor on its entry. From a tutorial that is under way, it goes to Continue.
func (l *lobby) setMenu(menu []item) {
	givePosters(menu, l.Games())
	if len(l.menu) > 0 {
		chosen := l.menu[l.list.Cursor].name
		l.list.Cursor = slices.IndexFunc(menu, func(it item) bool { return it.name == chosen })
		if l.list.Cursor < 0 {
			l.list.Cursor = slices.IndexFunc(menu, func(it item) bool { return it.do != nil })
		}
	}
	l.menu = menu
}

// shown returns the entries on screen, and the cursor in them.
func (l *lobby) shown() ([]item, *widget.List) {
	if l.group != nil {
		return l.group.members, &l.within
	}
	return l.menu, &l.list
}

func (l *lobby) move(by int) {
	items, list := l.shown()
	list.Cursor = widget.Cycle(list.Cursor, by, len(items))
}

func (l *lobby) open() {
	items, list := l.shown()
	l.group = nil
	switch it := items[list.Cursor]; {
	case it.members != nil:
		l.group, l.within = &it, widget.List{}
	case it.do != nil:
		it.do()
	default:
		l.Open(it.route)
	}
}

// goOn asks again where to continue, since another connection may have played meanwhile.
func (l *lobby) goOn() {
	screen.Await(l.Context, l.Continuation, func(next backend.Continuation) {
		if !next.Exists() {
			l.Notify("You have won every level. A rush never runs out.")
			return
		}
		l.PlayLevel(next.Level.ID, l.Open)
	})
}
