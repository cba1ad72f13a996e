package generate

import (
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// A room is a level without its boxes and player.
type room struct {
	floor, goals squares

	// The rest is set by the plans that keep a room to a style.
	loose squares // may be dug or filled
	bay   squares // is where the goals belong, and the boxes do not
	gaps  squares // may be doors
}

// newGoal picks a square of an area for a goal, more often than not beside another.
func (r room) newGoal(f *frame, area squares, d dice) squares {
	free := r.floor.and(area).without(r.goals)
	if near := f.beside(r.goals).and(free); !near.empty() && d.below(3) > 0 {
		return d.pick(near)
	}
	return d.pick(free)
}

func (r room) withGoals(f *frame, area squares, count int, d dice) room {
	for range count {
		r.goals = r.goals.or(r.newGoal(f, area, d))
	}
	return r
}

func (r room) withGoalMoved(f *frame, area squares, d dice) room {
	r.goals = r.goals.xor(d.pick(r.goals).or(r.newGoal(f, area, d)))
	return r
}

// wallChange returns the squares to flip so as to dig, fill or move a loose wall.
func (r room) wallChange(f *frame, d dice) squares {
	walls, fillable := r.loose.without(r.floor).and(f.beside(r.floor)), r.loose.and(r.floor).without(r.goals)
	switch d.below(3) {
	case 0:
		return d.pick(walls)
	case 1:
		return d.pick(fillable)
	default:
		wall := d.pick(walls)
		return wall.or(d.pick(f.around(wall).and(fillable)))
	}
}

// withoutNooks walls up the dead ends that hold no goal.
func (r room) withoutNooks(f *frame) room {
	for {
		nooks := f.nooks(r.floor).without(r.goals)
		if nooks.empty() {
			return r
		}
		r.floor = r.floor.without(nooks)
	}
}

// sound reports whether the room is in one piece, and has all its goals and somewhere to stand.
func (r room) sound(f *frame, boxes int) bool {
	return r.goals.count() == boxes && r.floor != r.goals && f.flood(r.floor.first(), r.floor) == r.floor
}

// level puts boxes and a player in the room, and a single wall round it.
func (r room) level(f *frame, boxes, player squares) (*sokoban.Level, error) {
	tiles := grid.New(f.width+2, f.height+2, grid.Void)
	for square := range r.floor.each {
		x, y := f.place(square)
		for i := range 9 {
			tiles.Set(grid.Point{X: x + i%3, Y: y + i/3}, grid.Wall)
		}
	}
	for _, layer := range []struct {
		where squares
		tile  grid.Tile
	}{
		{r.floor, grid.Floor}, {r.goals, grid.Goal},
		{boxes, grid.Box}, {boxes.and(r.goals), grid.BoxOnGoal},
		{player, grid.Player}, {player.and(r.goals), grid.PlayerOnGoal},
	} {
		for square := range layer.where.each {
			x, y := f.place(square)
			tiles.Set(grid.Point{X: x + 1, Y: y + 1}, layer.tile)
		}
	}
	return sokoban.New(tiles)
}
