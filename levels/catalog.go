package levels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"ssh-arcade/levels/levelfile"
)

var (
	// ErrNotFound marks a name that no level has.
	ErrNotFound = errors.New("no such level")
	// ErrChanged marks a level that is no longer in its file.
	ErrChanged = errors.New("the level's file has changed")
)

// Pack is a list of levels. Its Levels are shared and must not be changed.
type Pack struct {
	Name, Title, Author, About string
	// Game is that of the first level.
	Game *Game
	// Levels are in order. Their numbers have a gap where a level was refused.
	Levels []Info
}

// Catalog is the packs on offer. It is safe for concurrent use, and can be restocked while it is read.
type Catalog struct {
	builtIn []*Shelf
	stock   atomic.Pointer[stock]
}

// stock is what a catalog has at one moment.
type stock struct {
	listed []Pack
	byName map[string]*Shelf // unlisted ones too
}

// Offer is how far a pack is on offer.
type Offer uint8

// The offers.
const (
	Listed Offer = iota
	// Unlisted levels are found by name, but are in no list.
	Unlisted
	Hidden
)

// Open makes a catalog of the built-in packs.
func Open() (*Catalog, error) {
	builtIn, err := builtInShelves()
	if err != nil {
		return nil, err
	}
	c := &Catalog{builtIn: builtIn}
	c.Restock(builtIn, func(string) Offer { return Listed })
	return c, nil
}

// BuiltIn returns the built-in packs, whether or not they are on offer.
func (c *Catalog) BuiltIn() []*Shelf { return slices.Clip(c.builtIn) }

// Restock replaces all the packs in one step. Their names must differ.
func (c *Catalog) Restock(shelves []*Shelf, offer func(pack string) Offer) {
	next := &stock{byName: map[string]*Shelf{}}
	for _, s := range shelves {
		if offer(s.Name) != Hidden {
			next.byName[s.Name] = s
		}
		if offer(s.Name) == Listed {
			next.listed = append(next.listed, s.Pack)
		}
	}
	next.listed = slices.Clip(next.listed)
	c.stock.Store(next)
}

// Packs returns the listed packs. The slice is shared, and is the same one until the next Restock.
// Random mazes are not among them: see Endless.
func (c *Catalog) Packs() []Pack { return c.stock.Load().listed }

// Pack returns the pack of that name.
func (c *Catalog) Pack(name string) (Pack, bool) {
	if s, ok := c.stock.Load().byName[name]; ok {
		return s.Pack, true
	}
	return Pack{}, false
}

// Info describes a level without reading its file.
func (c *Catalog) Info(id ID) (Info, error) {
	if size, ok := EndlessPack(id.Pack); ok {
		level, err := size.level(id)
		return level.Info, err
	}
	info, _, err := c.find(id)
	return info, err
}

// Load returns a level with its board, which always has the key that Info
// gives. If the board is no longer in its file, the error is ErrChanged.
func (c *Catalog) Load(id ID) (Level, error) {
	if size, ok := EndlessPack(id.Pack); ok {
		return size.level(id)
	}
	info, from, err := c.find(id)
	if err != nil {
		return Level{}, err
	}
	board, err := from(info.Key)
	if err != nil {
		return Level{}, fmt.Errorf("cannot load %s: %w", id, err)
	}
	return Level{info, board}, nil
}

func (c *Catalog) find(id ID) (Info, source, error) {
	s, ok := c.stock.Load().byName[id.Pack]
	if !ok {
		return Info{}, nil, fmt.Errorf("%w: there is no pack %q; %s",
			ErrNotFound, levelfile.CleanText(id.Pack), c.suggest(id.Pack))
	}
	i, found := slices.BinarySearchFunc(s.Levels, id.Number, func(info Info, n int) int {
		return cmp.Compare(info.ID.Number, n)
	})
	switch first, last := s.Levels[0].ID.Number, s.Levels[len(s.Levels)-1].ID.Number; {
	case found:
		return s.Levels[i], s.sources[i], nil
	case id.Number >= 1 && id.Number < last:
		return Info{}, nil, fmt.Errorf("%w: level %d of pack %s was refused when its file was read",
			ErrNotFound, id.Number, s.Name)
	case first == last:
		return Info{}, nil, fmt.Errorf("%w: pack %s has only level %d", ErrNotFound, s.Name, first)
	default:
		return Info{}, nil, fmt.Errorf("%w: pack %s has levels %d to %d", ErrNotFound, s.Name, first, last)
	}
}

// suggest lists a few packs, those that begin like name if there are any.
func (c *Catalog) suggest(name string) string {
	const most, alike = 5, 3
	var all []string
	for _, pack := range c.Packs() {
		all = append(all, pack.Name)
	}
	for _, size := range endlessPacks() {
		all = append(all, size.Pack)
	}
	start := name[:min(len(name), alike)]
	names := slices.DeleteFunc(slices.Clone(all), func(n string) bool { return !strings.HasPrefix(n, start) })
	if len(names) == 0 {
		names = all
	}
	return "try " + strings.Join(names[:min(len(names), most)], ", ")
}
