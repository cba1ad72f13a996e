package backend_test

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/arcade"
	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/levels"
)

// madeUpPacks returns packs of 200 levels, with titles and authors.
func madeUpPacks(count int) (packs []levels.Pack) {
	random, names := rand.New(rand.NewPCG(1, 0)), strings.Fields("Long Crane Winter Dock Little Spiral Café Twin Narrow Yard")
	word := func() string { return names[random.IntN(len(names))] }
	for p := range count {
		pack, author := levels.Pack{Name: fmt.Sprint("pack", p)}, word()+" Author"
		for n := 1; n <= 200; n++ {
			pack.Levels = append(pack.Levels, levels.Info{
				ID: levels.ID{Pack: pack.Name, Number: n}, Key: levels.Key(fmt.Sprintf("%016x%016x", p, n)),
				Game: levels.Sokoban, Title: word() + " " + word(), Author: author,
			})
		}
		packs = append(packs, pack)
	}
	return packs
}

// copied is the plain way to search, which gives each connection a list of its own.
func copied(packs []levels.Pack, word string) (found []levels.Info) {
	for _, pack := range packs {
		for _, level := range pack.Levels {
			if strings.Contains(strings.ToLower(level.Title+" "+level.Author), word) {
				found = append(found, level)
			}
		}
	}
	return found
}

func TestMatchesAreWhatAPlainSearchFindsInABitALevel(t *testing.T) {
	c, packs := newSite(t).connect("ada"), madeUpPacks(5)
	for _, word := range []string{"", "crane", "spiral", "nothing"} {
		m, want := c.Find(packs, backend.Query{Text: word}), copied(packs, word)
		if m.Len() != len(want) || m.Bytes() > 300 || m.At(packs, m.Len()).Game != nil {
			t.Fatalf("%q: %d matches in %d bytes, want %d", word, m.Len(), m.Bytes(), len(want))
		}
		for i, level := range want {
			if at, found := m.Index(packs, level.ID); m.At(packs, i).ID != level.ID || !found || at != i {
				t.Fatalf("%q: match %d is %s, and %s is match %d", word, i, m.At(packs, i).ID, level.ID, at)
			}
		}
	}
	m, replaced := c.Find(packs, backend.Query{}), slices.Clone(packs)
	replaced[2].Levels = slices.Clone(packs[2].Levels)
	if !m.Of(packs) || m.Of(replaced) || m.Of(packs[1:]) {
		t.Error("matches do not know which lists they are of")
	}
}

// BenchmarkFind is one key of a search, or of a filter, over 20,000 levels. "copy" is the baseline.
func BenchmarkFind(b *testing.B) {
	a := must(arcade.Open(b.Context(), arcade.Config{Data: b.TempDir()}))
	defer a.Close()
	c, packs := a.Backend().Connect("ada", netip.MustParseAddr("127.0.0.1")), madeUpPacks(100)
	defer c.Leave()
	b.Run("copy", func(b *testing.B) {
		for b.Loop() {
			copied(packs, "crane")
		}
	})
	for _, query := range []struct {
		name string
		backend.Query
	}{
		{"word", backend.Query{Text: "crane"}},
		{"name", backend.Query{Text: "pack42/17"}},
		{"unsolved", backend.Query{Filter: backend.Unsolved}},
		{"in-progress", backend.Query{Filter: backend.InProgress, Unfinished: backend.Unfinished{packs[0].Levels[0].Key: 1}}},
	} {
		b.Run(query.name, func(b *testing.B) {
			for b.Loop() {
				c.Find(packs, query.Query)
			}
		})
	}
}
