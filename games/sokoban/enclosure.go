package sokoban

import (
	"fmt"
	"slices"

	"ssh-arcade/games/grid"
)

// enclosure returns the squares that the player could reach if
// the boxes were out of the way, or an error if they run off the board.
func enclosure(tiles *grid.Grid) (grid.Flood, error) {
	inside, err := flood(tiles)
	if err == nil {
		return inside, nil
	}
	// Some authors close a level with boxes on goals that can never move.
	if inside, sealedErr := flood(withFixedBoxesAsWalls(tiles)); sealedErr == nil {
		return inside, nil
	}
	return grid.Flood{}, err
}

func flood(tiles *grid.Grid) (grid.Flood, error) {
	inside := tiles.Flood(func(p grid.Point) bool { return tiles.Tile(p) != grid.Wall }, tiles.Player())
	if i := slices.IndexFunc(inside.Reached, tiles.OnEdge); i >= 0 {
		return grid.Flood{}, fmt.Errorf("the wall is open at %s", inside.Reached[i].Place())
	}
	return inside, nil
}

// withFixedBoxesAsWalls supposes that every box on a goal is fixed, then frees
// each one that has room on both sides along an axis, until none is left to free.
func withFixedBoxesAsWalls(tiles *grid.Grid) *grid.Grid {
	sealed := tiles.Clone()
	suspects := tiles.Find(grid.BoxOnGoal)
	for _, p := range suspects {
		sealed.Set(p, grid.Wall)
	}
	room := func(p grid.Point, d grid.Dir) bool {
		return sealed.Contains(p.Step(d)) && sealed.Tile(p.Step(d)) != grid.Wall
	}
	for ; len(suspects) > 0; suspects = suspects[1:] {
		p := suspects[0]
		if tiles.Tile(p) != grid.BoxOnGoal || sealed.Tile(p) != grid.Wall {
			continue
		}
		if room(p, grid.Left) && room(p, grid.Right) || room(p, grid.Up) && room(p, grid.Down) {
			sealed.Set(p, grid.BoxOnGoal)
			for _, d := range grid.Dirs() {
				suspects = append(suspects, p.Step(d))
			}
		}
	}
	return sealed
}
