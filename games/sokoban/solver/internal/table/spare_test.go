package table

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

func TestContainersOnSpareMemoryHoldOnlyTheirOwnEntries(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for round := range 20 {
		meter := budget.New(t.Context(), budget.Limits{})
		set, slab := NewSet(2, meter), NewSlab[board.Cell](meter)
		var reserved, want []board.Cell
		for _, n := range dice.Perm(500 + dice.IntN(3000)) {
			cell := board.Cell(n)
			if id, fresh := set.Add(board.Key{1, cell}); !fresh || id != slab.Add(cell) {
				t.Fatalf("round %d: a new key is number %d, and fresh is %v", round, id, fresh)
			}
			reserved, want = append(Reserve(reserved, 1, meter), cell), append(want, cell)
		}
		for i, cell := range want {
			if id := ID(i); set.Find(board.Key{1, cell}) != id || set.Key(id)[1] != cell || *slab.At(id) != cell {
				t.Fatalf("round %d: entry %d has changed", round, i)
			}
		}
		if !slices.Equal(reserved, want) {
			t.Fatalf("round %d: the reserved entries have changed", round)
		}
		set.Release()
		slab.Release()
		Release(reserved)
	}
}
