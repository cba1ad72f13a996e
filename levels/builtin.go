package levels

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"ssh-arcade/levels/internal/parse"
)

//go:embed packs
var packFiles embed.FS

// builtInNames lists the files packs/NAME.txt in the order that players see.
var builtInNames = []string{
	"classic", "tutorial", "stockroom", "dockside", "coldstore", "nightshift",
	"longhaul", "doorways", "mosaic", "strongroom",
	"maze", "hedgerow", "dairy", "cellar", "tomcat", "midnight",
}

// BestKnownHeading stands in place of "Solution", in a built-in pack, above a route that is not proved to be shortest.
const BestKnownHeading = "Solution (best known)"

// builtInShelves are read once, and shared by all catalogs.
var builtInShelves = sync.OnceValues(func() ([]*Shelf, error) {
	var shelves []*Shelf
	for _, name := range builtInNames {
		s, err := readBuiltIn(name)
		if err != nil {
			return nil, fmt.Errorf("built-in pack %s: %w", name, err)
		}
		shelves = append(shelves, s)
	}
	return shelves, nil
})

func readBuiltIn(name string) (*Shelf, error) {
	data, err := packFiles.ReadFile("packs/" + name + ".txt")
	if err != nil {
		return nil, err
	}
	return parseBuiltIn(name, data)
}

// parseBuiltIn reads a pack whose saved routes give its pars. The routes themselves are not kept.
func parseBuiltIn(name string, data []byte) (*Shelf, error) {
	s := &Shelf{}
	var faults []error
	var firstLines []int
	header, err := parse.Scan(data, parse.Options{}, func(r parse.Record) {
		if r.Fault != nil {
			faults = append(faults, fmt.Errorf("line %d: %s", r.Fault.Line, r.Fault.Message))
			return
		}
		info := Describe(ID{name, r.Number}, r.Title, r.Author, r.Level).Info
		if info.Par == 0 {
			info.Par, info.ParProved = len(r.Route), r.Route != ""
		}
		s.add(info, inMemory(r.Level))
		firstLines = append(firstLines, r.Line)
	})
	for i, line := range strings.Split(string(data), "\n") {
		boards, _ := slices.BinarySearch(firstLines, i+1)
		if boards > 0 && strings.TrimSpace(line) == BestKnownHeading {
			s.Levels[boards-1].ParProved = false
		}
	}
	s.Name, s.Title, s.Author, s.About = name, header.Title, header.Author, header.About
	return s, errors.Join(append(faults, err)...)
}
