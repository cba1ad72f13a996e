package maze

import (
	"math"
	"slices"
)

// A draft is a maze being dug. Its sides are odd and its squares are numbered
// row by row. A square with two odd coordinates is a room, one with two even
// coordinates is a post, and the rest are doors between two rooms.
type draft struct {
	width, height  int
	open           []bool
	mouse, granary int
	dice           dice
	flaws          int
}

// What counts against a draft, besides one for each step that its shortest
// route lacks.
const (
	pillarFlaw = 1_000
	plazaFlaw  = 10_000
)

// branchOdds is one in how many rooms the digger leaves its corridor to start
// another. Without that, a maze is one long corridor with few choices.
const branchOdds = 9

func newDraft(width, height int, dice dice) *draft {
	return &draft{
		width: width, height: height, dice: dice,
		open:    make([]bool, width*height),
		mouse:   height/2*width + width/2,
		granary: (height-2)*width + width - 2,
	}
}

func (d *draft) strides() [4]int { return [4]int{-d.width, 1, d.width, -1} }

func (d *draft) inside(square int) bool {
	x, y := square%d.width, square/d.width
	return x > 0 && y > 0 && x < d.width-1 && y < d.height-1
}

// digNest opens the centre and joins it to the rooms around, which it returns.
// A centre that falls on a post becomes the bar of an H.
func (d *draft) digNest() []int {
	var arms []int
	if d.width/2%2 == 0 {
		arms = append(arms, 1)
	}
	if d.height/2%2 == 0 {
		arms = append(arms, d.width)
	}
	if d.dice.below(2) == 0 {
		slices.Reverse(arms)
	}
	d.open[d.mouse] = true
	ends := []int{d.mouse}
	for _, arm := range arms {
		var next []int
		for _, end := range ends {
			d.open[end-arm], d.open[end+arm] = true, true
			next = append(next, end-arm, end+arm)
		}
		ends = next
	}
	return ends
}

// digTree joins every room to the nest by exactly one way.
func (d *draft) digTree() {
	for active := d.digNest(); len(active) > 0; {
		last := len(active) - 1
		if d.dice.below(branchOdds) == 0 {
			other := d.dice.below(len(active))
			active[last], active[other] = active[other], active[last]
		}
		room := active[last]
		ways := make([]int, 0, 4)
		for _, stride := range d.strides() {
			if d.inside(room+stride) && !d.open[room+2*stride] {
				ways = append(ways, stride)
			}
		}
		if len(ways) == 0 {
			active = active[:last]
			continue
		}
		stride := ways[d.dice.below(len(ways))]
		d.open[room+stride], d.open[room+2*stride] = true, true
		active = append(active, room+2*stride)
	}
}

// addLoops opens doors that give the mouse another route. The first is opened
// whatever it costs, and the rest only if they spoil nothing.
func (d *draft) addLoops() {
	for loop := range 1 + (d.width+d.height)/10 {
		door, flaws := d.bestDoor()
		if loop > 0 && flaws > 0 {
			return
		}
		d.open[door], d.flaws = true, flaws
		if flaws > 0 {
			return
		}
	}
}

// bestDoor picks at random among the closed doors with the fewest flaws. There
// is always one between two branches, since no single room cuts a grid in two.
func (d *draft) bestDoor() (door, flaws int) {
	fromMouse, toGranary := d.distances(d.mouse), d.distances(d.granary)
	straight := d.width/2 + d.height/2 - 2
	wanted := straight * 5 / 2
	var best []int
	flaws = math.MaxInt
	for y := 1; y < d.height-1; y++ {
		through, along := 1, d.width
		if y%2 == 0 {
			through, along = along, through
		}
		for x := 1 + y%2; x < d.width-1; x += 2 {
			door := y*d.width + x
			a, b := door-through, door+through
			// The difference of the two distances is the same all over a side
			// branch, and a loop within one branch would add no route.
			if d.open[door] || fromMouse[a]-toGranary[a] == fromMouse[b]-toGranary[b] {
				continue
			}
			shortest := min(fromMouse[d.granary], fromMouse[a]+2+toGranary[b], fromMouse[b]+2+toGranary[a])
			cost := max(0, wanted-int(shortest)) + max(d.postFlaw(door-along), d.postFlaw(door+along))
			if cost < flaws {
				flaws, best = cost, best[:0]
			}
			if cost == flaws {
				best = append(best, door)
			}
		}
	}
	return best[d.dice.below(len(best))], flaws
}

// postFlaw is the harm in opening one more of the doors around a post.
func (d *draft) postFlaw(post int) int {
	if d.open[post] {
		return plazaFlaw
	}
	if !d.inside(post) {
		return 0
	}
	walls := 0
	for _, stride := range d.strides() {
		if !d.open[post+stride] {
			walls++
		}
	}
	if walls == 1 {
		return pillarFlaw
	}
	return 0
}

// distances returns the number of steps from one square to every open one.
func (d *draft) distances(from int) []int32 {
	steps := make([]int32, len(d.open))
	queue := append(make([]int32, 0, len(d.open)*2/3), int32(from))
	for i := 0; i < len(queue); i++ {
		at := int(queue[i])
		for _, stride := range d.strides() {
			if next := at + stride; d.open[next] && steps[next] == 0 && next != from {
				steps[next] = steps[at] + 1
				queue = append(queue, int32(next))
			}
		}
	}
	return steps
}
