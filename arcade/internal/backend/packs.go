package backend

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// popularAge is how long the order of the most played levels stands.
const popularAge = time.Minute

// lists holds, once for all players, the lists that follow from the catalog and the community pack.
type lists struct {
	mu      sync.Mutex
	catalog []levels.Pack // that byGame was made from
	byGame  map[*levels.Game][]levels.Pack
	popular map[*levels.Game]popularList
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
func (c *Client) Packs(game *levels.Game) []levels.Pack {
	packs := c.catalogPacks(game)
	if community := c.community(game); len(community.Levels) > 0 {
		packs = append(packs, community)
	}
	return packs
}

func (c *Client) packsAndDailies() []levels.Pack {
	packs := slices.Clip(c.Packs(nil))
	for _, game := range c.s.Games {
		packs = append(packs, c.s.Daily.Pack(game))
	}
	return packs
}

func (c *Client) catalogPacks(game *levels.Game) []levels.Pack {
	l := &c.backend.lists
	l.mu.Lock()
	defer l.mu.Unlock()
	catalog := c.s.Catalog.Packs()
	if len(catalog) == 0 {
		return nil
	}
	if len(l.catalog) == 0 || &l.catalog[0] != &catalog[0] {
		l.catalog, l.byGame = catalog, map[*levels.Game][]levels.Pack{}
	}
	packs, made := l.byGame[game]
	if made {
		return packs
	}
	other := func(level levels.Info) bool { return game != nil && level.Game != game }
	for _, pack := range catalog {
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

// Community returns the community's levels of every game, newest first.
func (c *Client) Community() levels.Pack { return c.community(nil) }

// Pack returns any pack that has a list, the player's drafts and the dailies among them.
func (c *Client) Pack(ctx context.Context, name string) (levels.Pack, error) {
	game, isDaily := daily.GameOf(name)
	switch _, endless := levels.EndlessPack(name); {
	case name == workshop.CommunityPack:
		return c.Community(), nil
	case name == workshop.DraftPack:
		drafts, err := c.Drafts(ctx)
		pack := levels.Pack{Name: name}
		busy := c.share.Costly(ctx, func() { // each par is a search
			for _, draft := range drafts {
				pack.Levels = append(pack.Levels, draft.Info())
			}
		})
		return pack, errors.Join(err, busy)
	case isDaily:
		_, err := c.s.Daily.Load(ctx, c.Today().ID(game))
		return c.s.Daily.Pack(game), err
	case endless:
		return levels.Pack{}, fmt.Errorf("%s is endless, so it has no list: %[1]s/1, %[1]s/2 and so on are the levels of those seeds", name)
	}
	if of, is := c.s.Contests.Get(name); is && of.State != contest.Final {
		return levels.Pack{}, fmt.Errorf("there is no pack %q until that contest is over; try standings %[1]s", name)
	}
	var names []string
	for _, pack := range c.Packs(nil) {
		if pack.Name == name {
			return pack, nil
		}
		names = append(names, pack.Name)
	}
	if len(names) == 0 {
		return levels.Pack{}, fmt.Errorf("there is no pack %q, nor any other just now", name)
	}
	return levels.Pack{}, fmt.Errorf("there is no pack %q; the packs are %s", name, strings.Join(names, ", "))
}

// Popular returns the community's levels of a game with the most finishers first.
func (c *Client) Popular(game *levels.Game) []levels.Info {
	newest, l := c.community(game).Levels, &c.backend.lists
	if len(newest) == 0 {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.popular == nil {
		l.popular = map[*levels.Game]popularList{}
	}
	if kept := l.popular[game]; kept.from != &newest[0] || c.Now().Sub(kept.made) > popularAge {
		l.popular[game] = popularList{c.ByPopularity(newest), &newest[0], c.Now()}
	}
	return l.popular[game].levels
}

// ByPopularity returns levels with the most finishers first.
func (c *Client) ByPopularity(list []levels.Info) []levels.Info {
	finishers := make(map[levels.Key]int, len(list))
	for _, level := range list {
		finishers[level.Key] = c.Finishers(level)
	}
	sorted := slices.Clone(list)
	slices.SortStableFunc(sorted, func(x, y levels.Info) int { return finishers[y.Key] - finishers[x.Key] })
	return sorted
}
