package levels_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels/internal/sokobanpack/quality"
)

// roomyPacks are the packs with room in them, each of a character of its own.
var roomyPacks = []string{"longhaul", "doorways", "mosaic", "strongroom"}

func (w warehouse) roomy() bool { return slices.Contains(roomyPacks, w.ID.Pack) }

// measured is a level with the figures of its saved route.
type measured struct {
	warehouse
	quality.Figures
}

func roomyLevels(t *testing.T) map[string][]measured {
	t.Helper()
	packs := map[string][]measured{}
	for _, w := range warehouses(t) {
		if !w.roomy() {
			continue
		}
		figures, err := quality.Measure(w.board, w.route)
		if err != nil {
			t.Fatal(err)
		}
		packs[w.ID.Pack] = append(packs[w.ID.Pack], measured{w, figures})
	}
	return packs
}

func mean(levels []measured, figure func(measured) int) float64 {
	sum := 0
	for _, m := range levels {
		sum += figure(m)
	}
	return float64(sum) / float64(len(levels))
}

func TestRoomyLevelsArePuzzlesWithRoom(t *testing.T) {
	count, large, unproved := 0, 0, 0
	for _, pack := range roomyLevels(t) {
		for _, m := range pack {
			count++
			if m.Floor > 60 {
				large++
			}
			if !m.ParProved {
				unproved++
			}
			if !m.GoodWithRoom() || m.Stints <= m.Boxes {
				t.Errorf("%s has %+v", m.ID, m.Figures)
			}
			// With more boxes, there are too many orders to try.
			if m.Boxes <= 4 && m.sampled() && straightHome(m.board) {
				t.Errorf("%s falls to taking the boxes home one by one", m.ID)
			}
			if m.Width > 19 || m.Height > 10 {
				t.Errorf("%s is %dx%d, too large for tiles four columns wide at 80x24", m.ID, m.Width, m.Height)
			}
		}
	}
	if count != 60 || large < 25 || unproved == 0 {
		t.Errorf("of %d levels, %d have over 60 squares of floor, and %d an unproved par", count, large, unproved)
	}
}

func TestEachRoomyPackGrowsHarder(t *testing.T) {
	for name, pack := range roomyLevels(t) {
		for what, figure := range map[string]func(measured) int{
			"stints": func(m measured) int { return m.Stints },
			"moves":  func(m measured) int { return m.Moves },
		} {
			var thirds []float64
			for third := range slices.Chunk(pack, len(pack)/3) {
				thirds = append(thirds, mean(third, figure))
			}
			if !slices.IsSorted(thirds) {
				t.Errorf("the thirds of %s average %.1f %s", name, thirds, what)
			}
		}
	}
}

func TestLongHaulsAreLong(t *testing.T) {
	for name, pack := range roomyLevels(t) {
		for _, m := range pack {
			if long := m.Boxes <= 3 && m.Pushes >= 24*m.Boxes; long != (name == "longhaul") {
				t.Errorf("%s takes %d pushes for %d boxes", m.ID, m.Pushes, m.Boxes)
			}
		}
	}
}

func TestDoorwaysLeadThroughDoors(t *testing.T) {
	packs := roomyLevels(t)
	for _, m := range packs["doorways"] {
		if _, chambers := quality.Doors(m.board); chambers < 3 || m.DoorPushes <= m.Boxes {
			t.Errorf("%s has %d chambers, and its %d boxes pass %d doors", m.ID, chambers, m.Boxes, m.DoorPushes)
		}
	}
	passed := func(m measured) int { return 100 * m.DoorPushes / m.Boxes }
	for name, pack := range packs {
		if most := mean(packs["doorways"], passed) / 2; name != "doorways" && mean(pack, passed) > most {
			t.Errorf("100 boxes of %s pass %.0f doors, more than %.0f", name, mean(pack, passed), most)
		}
	}
}

// symmetries counts the turns and mirrorings that leave the walls, goals and boxes as they are. It is 1 for a
// level without symmetry.
func symmetries(level *sokoban.Level) (count int) {
	plan := level.Plan().Trimmed()
	for _, image := range plan.Symmetries() {
		if reflect.DeepEqual(plan, image) {
			count++
		}
	}
	return count
}

func TestSymmetries(t *testing.T) {
	for want, level := range map[int]*sokoban.Level{
		1: parseWarehouse(t, "######\n#@$ .#\n#    #\n######"),
		2: parseWarehouse(t, "#######\n#.$@$.#\n#     #\n#######"),
		4: parseWarehouse(t, "#######\n#@    #\n#.$ $.#\n#     #\n#######"),
	} {
		if got := symmetries(level); got != want {
			t.Errorf("got %d, want %d, for\n%s", got, want, level.Text())
		}
	}
}

func TestOnlyMosaicsAreSymmetric(t *testing.T) {
	for name, pack := range roomyLevels(t) {
		for _, m := range pack {
			if count := symmetries(m.board); (count > 1) != (name == "mosaic") {
				t.Errorf("%s has %d symmetries", m.ID, count)
			}
		}
	}
}

func TestAStrongroomMustBeFilledInOrder(t *testing.T) {
	for _, m := range roomyLevels(t)["strongroom"] {
		if orders := quality.OrdersPerWin(m.board); orders < 100 || math.IsInf(orders, 1) {
			t.Errorf("%s is filled by one order in %.0f", m.ID, orders)
		}
	}
}
