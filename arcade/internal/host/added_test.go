package host

import (
	"strconv"
	"strings"
	"testing"
)

func TestTheLimitsHoldAcrossAllAddedPacks(t *testing.T) {
	// filled returns so many packs, of which the first has all the bytes and levels.
	filled := func(packs, bytes, levels int) []StoredPack {
		list := make([]StoredPack, packs)
		for i := range list {
			list[i].Name = "week" + strconv.Itoa(i)
		}
		list[0].Bytes, list[0].Levels = bytes, levels
		return list
	}
	for name, c := range map[string]struct {
		stored  []StoredPack
		adding  string
		refused bool
	}{
		"up to every limit":     {filled(99, 32<<20-10, 49_999), "new", false},
		"a pack too many":       {filled(100, 0, 0), "new", true},
		"a byte too many":       {filled(1, 32<<20-9, 0), "new", true},
		"a level too many":      {filled(1, 0, 50_000), "new", true},
		"in place of the large": {filled(100, 32<<20, 50_000), "week0", false},
		"in place of a small":   {filled(100, 32<<20, 50_000), "week1", true},
	} {
		err := admit(StoredPack{Name: c.adding, Bytes: 10, Levels: 1}, c.stored, true)
		const cause = "100 added packs, with 50000 levels and 32 MiB"
		if (err != nil) != c.refused || c.refused && !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
