package generate

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// A room is a level without its boxes and player.
type room struct{ floor, goals squares }

// randomRoom joins small rectangles until there is space to work in, and puts
// the goals close together. The room need not be sound.
func randomRoom(f frame, boxes int, d dice) room {
	var r room
	size := min(12+3*boxes, f.all.count()*4/5)
	for r.floor.count() < size {
		patch := d.pick(f.all)
		for range 2 + d.below(2) {
			patch |= f.step(patch, grid.Dir(d.below(4))) & f.all
		}
		if r.floor == 0 || f.beside(patch)&r.floor != 0 {
			r.floor |= patch
		}
	}
	for range boxes {
		r.goals |= r.newGoal(f, d)
	}
	return r.withoutNooks(f)
}

// newGoal picks a square for a goal, more often than not beside another.
func (r room) newGoal(f frame, d dice) squares {
	free := r.floor &^ r.goals
	if near := f.beside(r.goals) & free; near != 0 && d.below(3) > 0 {
		return d.pick(near)
	}
	return d.pick(free)
}

// altered returns the room with one small change. It need not be sound.
func (r room) altered(f frame, d dice) room {
	edge := f.beside(r.floor) & f.all &^ r.floor
	switch d.below(8) {
	case 0:
		r.floor |= d.pick(edge)
	case 1: // A single square would often be a nook.
		dug := d.pick(edge)
		r.floor |= dug | d.pick(f.beside(dug)&f.all&^r.floor)
	case 2, 3:
		r.floor &^= d.pick(r.floor &^ r.goals)
	case 4:
		wall := d.pick(edge)
		r.floor ^= wall | d.pick(f.beside(wall)&r.floor&^r.goals)
	case 5: // Sliding the room makes space on its other side.
		way := grid.Dir(d.below(4))
		r = room{f.step(r.floor, way) & f.all, f.step(r.goals, way) & f.all}
	default:
		r.goals ^= d.pick(r.goals) | r.newGoal(f, d)
	}
	return r.withoutNooks(f)
}

// withoutNooks walls up the dead ends that hold no goal.
func (r room) withoutNooks(f frame) room {
	for {
		nooks := f.nooks(r.floor) &^ r.goals
		if nooks == 0 {
			return r
		}
		r.floor &^= nooks
	}
}

// sound reports whether the room is in one piece and has all its goals.
func (r room) sound(f frame, boxes int) bool {
	return r.goals.count() == boxes && f.flood(r.floor.first(), r.floor) == r.floor
}

// level puts boxes and a player in the room, and a single wall round it.
func (r room) level(f frame, boxes, player squares) (*sokoban.Level, error) {
	tiles := grid.New(f.width+2, f.height+2, grid.Void)
	for square := range r.floor.each {
		at := f.point(square)
		for i := range 9 {
			tiles.Set(grid.Point{X: at.X + i%3 - 1, Y: at.Y + i/3 - 1}, grid.Wall)
		}
	}
	for _, layer := range []struct {
		where squares
		tile  grid.Tile
	}{
		{r.floor, grid.Floor}, {r.goals, grid.Goal},
		{boxes, grid.Box}, {boxes & r.goals, grid.BoxOnGoal},
		{player, grid.Player}, {player & r.goals, grid.PlayerOnGoal},
	} {
		for square := range layer.where.each {
			tiles.Set(f.point(square), layer.tile)
		}
	}
	return sokoban.New(tiles)
}
