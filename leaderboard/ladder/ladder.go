// Package ladder ranks players by season: by their rushes in each game, and by their rating in races.
//
// It answers from memory, and keeps a summary of each player. Whoever stores a
// change then sets that player afresh, so the order of changes does not matter.
package ladder

import (
	"maps"
	"slices"
	"sync"

	"ssh-arcade/leaderboard"
)

// Race names the ladder of ratings. The others have their game's name.
const Race = "race"

// Key names one season's ladder.
type Key struct {
	Name   string
	Season Season
}

// Ladders holds every season's ladders. It is safe for concurrent use.
type Ladders struct {
	mu          sync.RWMutex
	open, final tables
	closed      map[Season]bool
	players     map[leaderboard.PlayerID]*summary
	hidden      func(leaderboard.PlayerID) bool
}

// New returns ladders with nobody on them.
func New() *Ladders {
	return &Ladders{
		open: tables{}, final: tables{}, closed: map[Season]bool{}, players: map[leaderboard.PlayerID]*summary{},
		hidden: func(leaderboard.PlayerID) bool { return false },
	}
}

func (l *Ladders) table(key Key) *table {
	if l.closed[key.Season] {
		return l.final[key]
	}
	return l.open[key]
}

// Top returns up to limit places of a ladder, after skipping the best few, and how many there are in all.
func (l *Ladders) Top(key Key, skip, limit int) (places []Place, size int) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	t := l.table(key)
	if t == nil {
		return nil, 0
	}
	for i := max(skip, 0); i < len(t.entries) && len(places) < limit; i++ {
		places = append(places, t.place(t.order.At(i)))
	}
	return places, len(t.entries)
}

// Place returns a player's place on a ladder, and how many rows stand above it.
func (l *Ladders) Place(key Key, player leaderboard.PlayerID) (place Place, row int, placed bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	t := l.table(key)
	if t == nil || t.entries[player] == nil {
		return place, 0, false
	}
	own := t.entries[player]
	place = t.place(own)
	if before, full := l.players[player].lastFour(key); full && place.Needed > 0 {
		place.NextRush = rushFor(place.Score+place.Needed, before)
	}
	return place, t.order.CountWhile(func(other *entry) bool { return compareEntries(other, own) < 0 }), true
}

// Seasons returns those that anybody has played in, oldest first.
func (l *Ladders) Seasons() []Season {
	l.mu.RLock()
	defer l.mu.RUnlock()
	seasons := maps.Clone(l.closed)
	for key := range l.open {
		seasons[key.Season] = true
	}
	return slices.Sorted(maps.Keys(seasons))
}

// Closed reports whether a season's tables are final.
func (l *Ladders) Closed(season Season) bool {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return l.closed[season]
}

// Standings returns every place of a season that is still open, for closing it. It
// ranks hidden players too, since they may be shown again.
func (l *Ladders) Standings(season Season) (places []Place) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for key, t := range l.open {
		if key.Season != season {
			continue
		}
		for _, entries := range []map[leaderboard.PlayerID]*entry{t.entries, t.hidden} {
			for _, e := range entries {
				place := t.place(e)
				place.Rank += t.hiddenAhead(e)
				places = append(places, place)
			}
		}
	}
	return places
}

// Close replaces a season's tables with its final places.
func (l *Ladders) Close(season Season, places []Place) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed[season] = true
	maps.DeleteFunc(l.open, func(key Key, _ *table) bool { return key.Season == season })
	l.addFinal(places)
}

func (l *Ladders) addFinal(places []Place) {
	for _, p := range places {
		l.final.add(p.Key, entry{p.Player, p.Score, p.Played, p.Provisional, p.Rank}, l.hidden(p.Player))
	}
}
