package backend

import (
	"slices"
	"sync"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// popularAge is how long the order of the most played levels stands.
const popularAge = time.Minute

// lists holds, once for all players, the lists that follow from the catalog and the community pack.
type lists struct {
	mu      sync.Mutex
	catalog *levels.Catalog
	byGame  map[*games.Rules][]levels.Pack
	popular map[*games.Rules]popularList
}

type popularList struct {
	levels []levels.Info
	// from is the start of the list that was sorted, and shows whether that has been replaced.
	from *levels.Info
	made time.Time
}

// Packs returns the packs that hold levels of a game, with only those levels,
// or all packs for nil. The community's comes last, unless it is empty. It can
// be large and changes often, so a screen asks at each use and keeps no list.
func (b *Backend) Packs(game *games.Rules) []levels.Pack {
	packs := b.catalogPacks(game)
	if community := b.Workshop.Community(game); len(community.Levels) > 0 {
		packs = append(packs, community)
	}
	return packs
}

func (b *Backend) catalogPacks(game *games.Rules) []levels.Pack {
	l := &b.lists
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.catalog != b.Catalog {
		l.catalog, l.byGame = b.Catalog, map[*games.Rules][]levels.Pack{}
	}
	packs, made := l.byGame[game]
	if made {
		return packs
	}
	other := func(level levels.Info) bool { return game != nil && level.Game != game }
	for _, pack := range b.Catalog.Packs() {
		if slices.ContainsFunc(pack.Levels, other) {
			pack.Levels = slices.DeleteFunc(slices.Clone(pack.Levels), other)
		}
		if len(pack.Levels) > 0 {
			packs = append(packs, pack)
		}
	}
	l.byGame[game] = slices.Clip(packs)
	return l.byGame[game]
}

// Popular returns the levels of Workshop.Community with the most finishers first.
func (b *Backend) Popular(game *games.Rules) []levels.Info {
	newest, l := b.Workshop.Community(game).Levels, &b.lists
	if len(newest) == 0 {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.popular == nil {
		l.popular = map[*games.Rules]popularList{}
	}
	if kept := l.popular[game]; kept.from != &newest[0] || b.Now().Sub(kept.made) > popularAge {
		l.popular[game] = popularList{b.ByPopularity(newest), &newest[0], b.Now()}
	}
	return l.popular[game].levels
}

// ByPopularity returns levels with the most finishers first.
func (b *Backend) ByPopularity(list []levels.Info) []levels.Info {
	finishers := make(map[levels.Key]int, len(list))
	for _, level := range list {
		finishers[level.Key] = b.Finishers(level)
	}
	sorted := slices.Clone(list)
	slices.SortStableFunc(sorted, func(x, y levels.Info) int { return finishers[y.Key] - finishers[x.Key] })
	return sorted
}
