package solver_test

import (
	"math/rand/v2"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

const never = 1 << 30

// space is every position that a level can reach, found with the game's rules
// alone, so that it shares no mistake with the solver.
type space []*vertex

type vertex struct {
	state         *sokoban.State
	before        []edge
	moves, pushes int // the fewest of each to a win, or never
}

type edge struct {
	from *vertex
	push bool
}

func (v *vertex) lost() bool { return v.moves == never }

// explore returns the space of a level, start first, or nil if it is over limit.
func explore(level *sokoban.Level, limit int) space {
	var all space
	known := map[string]*vertex{}
	visit := func(state *sokoban.State) *vertex {
		name := []byte{byte(state.Player().X), byte(state.Player().Y)}
		for _, box := range state.Boxes() {
			name = append(name, byte(box.X), byte(box.Y))
		}
		if state.Won() {
			name = append(name, 0)
		}
		if known[string(name)] == nil {
			all = append(all, &vertex{state: state, moves: never, pushes: never})
			known[string(name)] = all[len(all)-1]
		}
		return known[string(name)]
	}
	visit(start(level))
	var changed []*vertex
	for i := 0; i < len(all); i++ { //nolint:intrange // the loop appends
		if len(all) > limit {
			return nil
		}
		if all[i].state.Won() {
			all[i].moves, all[i].pushes = 0, 0
			changed = append(changed, all[i])
			continue
		}
		for _, d := range grid.Dirs() {
			if next, outcome := all[i].state.Step(d); outcome != games.Blocked {
				to := visit(next.(*sokoban.State))
				to.before = append(to.before, edge{all[i], outcome == games.Pushed})
			}
		}
	}
	spreadCosts(changed)
	return all
}

func spreadCosts(changed []*vertex) {
	for ; len(changed) > 0; changed = changed[1:] {
		for _, e := range changed[0].before {
			moves, pushes := changed[0].moves+1, changed[0].pushes
			if e.push {
				pushes++
			}
			if moves < e.from.moves || pushes < e.from.pushes {
				e.from.moves, e.from.pushes = min(e.from.moves, moves), min(e.from.pushes, pushes)
				changed = append(changed, e.from)
			}
		}
	}
}

// randomLevel scatters walls and goals, then pulls the boxes about, so that most
// levels can be won. Some get a box anywhere, and some keep every box home.
func randomLevel(r *rand.Rand) *sokoban.Level {
	for {
		width, height := 5+r.IntN(4), 5+r.IntN(3)
		tiles := grid.New(width, height, grid.Wall)
		for p := range tiles.All {
			if p.X > 0 && p.Y > 0 && p.X < width-1 && p.Y < height-1 && r.IntN(6) > 0 {
				tiles.Set(p, grid.Floor)
			}
		}
		floor, count := tiles.Find(grid.Floor), 1+r.IntN(4)
		if len(floor) < count+2 {
			continue
		}
		r.Shuffle(len(floor), func(i, j int) { floor[i], floor[j] = floor[j], floor[i] })
		boxes := map[grid.Point]bool{}
		for _, p := range floor[:count] {
			tiles.Set(p, grid.Goal)
			boxes[p] = true
		}
		if r.IntN(8) == 0 {
			delete(boxes, floor[0])
			boxes[floor[count+1]] = true
		}
		player := pullAbout(r, tiles, boxes, floor[count])
		for p := range boxes {
			tiles.Set(p, map[grid.Tile]grid.Tile{grid.Floor: grid.Box, grid.Goal: grid.BoxOnGoal}[tiles.Tile(p)])
		}
		withPlayer := map[grid.Tile]grid.Tile{grid.Floor: grid.Player, grid.Goal: grid.PlayerOnGoal}
		tiles.Set(player, withPlayer[tiles.Tile(player)])
		if level, err := sokoban.New(tiles); err == nil {
			return level
		}
	}
}

func pullAbout(r *rand.Rand, tiles *grid.Grid, boxes map[grid.Point]bool, player grid.Point) grid.Point {
	for range r.IntN(200) {
		d := grid.Dir(r.IntN(4))
		to, behind := player.Step(d), player.Step(d.Opposite())
		if tiles.Tile(to) == grid.Wall || boxes[to] {
			continue
		}
		if boxes[behind] && r.IntN(3) > 0 {
			delete(boxes, behind)
			boxes[player] = true
		}
		player = to
	}
	return player
}

// randomSpaces yields the spaces of seeded random levels: fewer under -short.
func randomSpaces(seed uint64, count int) func(func(space) bool) {
	if testing.Short() {
		count /= 8
	}
	return func(yield func(space) bool) {
		r := rand.New(rand.NewPCG(seed, 0))
		for done := 0; done < count; {
			if all := explore(randomLevel(r), 8000); all != nil {
				done++
				if !yield(all) {
					return
				}
			}
		}
	}
}

func start(level *sokoban.Level) *sokoban.State { return level.Start().(*sokoban.State) }

// picture draws a position for a failure message.
func picture(state *sokoban.State) string {
	var text []byte
	for p := range state.Level().Grid().All {
		if p.X == 0 {
			text = append(text, '\n')
		}
		text = append(text, "  #.$*@+"[state.Tile(p)])
	}
	return string(text)
}
