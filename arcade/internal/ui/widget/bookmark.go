package widget

import (
	"slices"

	"ssh-arcade/levels"
)

// Bookmark is a place among packs whose lists may be replaced at any time.
type Bookmark struct {
	// Pack and Level are the indexes as of the last Set or Find.
	Pack, Level int

	packName string
	id       levels.ID
}

// Set marks a level, or the nearest that there is. No pack may be empty.
func (b *Bookmark) Set(packs []levels.Pack, pack, level int) {
	b.Pack = max(min(pack, len(packs)-1), 0)
	list := packs[b.Pack].Levels
	b.Level = max(min(level, len(list)-1), 0)
	b.packName, b.id = packs[b.Pack].Name, list[b.Level].ID
}

// Find follows the marked level to where it is now, and returns it. If it has
// gone, the mark stays in its place.
func (b *Bookmark) Find(packs []levels.Pack) levels.Info {
	pack, level := b.Pack, b.Level
	if i := slices.IndexFunc(packs, func(p levels.Pack) bool { return p.Name == b.packName }); i >= 0 {
		pack = i
		list := packs[i].Levels
		if level >= len(list) || list[level].ID != b.id {
			if found := slices.IndexFunc(list, func(l levels.Info) bool { return l.ID == b.id }); found >= 0 {
				level = found
			}
		}
	}
	b.Set(packs, pack, level)
	return packs[b.Pack].Levels[b.Level]
}
