package backend

import (
	"math/rand/v2"
	"slices"

	"ssh-arcade/levels"
)

// maxSeed keeps the name of a random maze short enough to pass on.
const maxSeed = 999_999

// RandomLevel draws a maze from one of the packs of levels.RandomSizes.
func RandomLevel(pack string) levels.ID { return levels.ID{Pack: pack, Number: 1 + rand.IntN(maxSeed)} }

// Next returns the level to offer after a win.
func (b *Backend) Next(id levels.ID) (levels.ID, bool) {
	if slices.ContainsFunc(levels.RandomSizes(), func(size levels.RandomSize) bool { return size.Pack == id.Pack }) {
		return RandomLevel(id.Pack), true
	}
	return b.Levels.Next(id)
}
