package backend

import (
	"math"
	"slices"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// Next returns the level to offer after a win: the next unsolved one of its pack, unless that is a leap,
// or else the one that another pack has next whose par is nearest.
func (c *Client) Next(id levels.ID) (levels.ID, bool) {
	if _, endless := levels.EndlessPack(id.Pack); endless {
		return RandomLevel(id.Pack), true
	}
	won, listed := c.listed(id)
	var next levels.Info
	switch {
	case listed:
		next = c.after(won)
	case levels.CheckPackName(id.Pack) == nil: // the host has taken it away meanwhile
		next = c.onward()
	}
	return next.ID, next.Game != nil
}

// listed describes a level that is in some list, without reading anything.
func (c *Client) listed(id levels.ID) (levels.Info, bool) {
	if _, isDaily := daily.GameOf(id.Pack); isDaily {
		level, made := c.s.Daily.Known(id)
		return level.Info, made
	}
	find := func() (levels.Info, error) { return c.s.Catalog.Info(id) }
	if id.Pack == workshop.CommunityPack {
		find = func() (levels.Info, error) { return c.communityInfo(id.Number) }
	}
	level, err := find()
	return level, err == nil
}

// isLeap reports whether a par is too far beyond the longest that a player has won.
func isLeap(par, longest int) bool { return par > 3*longest+10 }

// after returns the level to follow one that is won, or the zero Info if all are won.
func (c *Client) after(won levels.Info) (next levels.Info) {
	packs, par := c.Packs(won.Game), c.Par(won)
	for _, pack := range packs {
		if pack.Name != won.ID.Pack {
			continue
		}
		at := slices.IndexFunc(pack.Levels, func(l levels.Info) bool { return l.ID == won.ID })
		level, found := c.firstUnsolved(pack.Levels[at+1:], won.Key)
		if found && (par == 0 || !isLeap(c.Par(level), par) || !isLeap(c.Par(level), c.Par(c.longestWon(packs)))) {
			return level
		}
	}
	nearest := math.Inf(1)
	for _, pack := range packs {
		// Players' own levels are not graded, so only those who went there are led on through them.
		if pack.Name == workshop.CommunityPack && pack.Name != won.ID.Pack {
			continue
		}
		level, found := c.firstUnsolved(pack.Levels, won.Key)
		if !found {
			continue
		}
		if gap := parGap(c.Par(level), par); gap < nearest {
			next, nearest = level, gap
		}
	}
	return next
}

// parGap is how many times longer one par is than the other. A level whose par is not known is the furthest of all.
func parGap(par, from int) float64 {
	if par == 0 {
		return math.MaxFloat64
	}
	from = max(from, 1)
	return float64(max(par, from)) / float64(min(par, from))
}

// firstUnsolved passes over the level that has just been won, whose run may not be stored yet.
func (c *Client) firstUnsolved(list []levels.Info, justWon levels.Key) (levels.Info, bool) {
	for _, level := range list {
		if _, won := c.Best(level); !won && level.Key != justWon {
			return level, true
		}
	}
	return levels.Info{}, false
}

// longestWon returns the level with the longest par that the player has won in some packs, or the zero Info.
func (c *Client) longestWon(packs []levels.Pack) (longest levels.Info) {
	me, most := c.Me().ID, -1
	for _, pack := range packs {
		for _, level := range pack.Levels {
			if _, won := c.s.Boards.Best(me, level); won && c.Par(level) > most {
				longest, most = level, c.Par(level)
			}
		}
	}
	return longest
}

// onward returns the level for a player with no position to go back to, or the zero Info if all are won.
func (c *Client) onward() levels.Info {
	for _, game := range c.s.Games {
		if won := c.longestWon(c.Packs(game)); won.Game != nil {
			if next := c.after(won); next.Game != nil {
				return next
			}
		}
	}
	if lesson, left := c.Lesson(); left {
		return lesson
	}
	for _, pack := range c.Packs(nil) {
		if level, found := c.firstUnsolved(pack.Levels, ""); found {
			return level
		}
	}
	return levels.Info{}
}

// Lesson returns the first level of the tutorial that the player has yet to win.
func (c *Client) Lesson() (levels.Info, bool) {
	tutorial, _ := c.s.Catalog.Pack(levels.TutorialPack)
	return c.firstUnsolved(tutorial.Levels, "")
}
