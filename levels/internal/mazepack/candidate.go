package main

import (
	"errors"
	"time"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels/internal/mazepack/layout"
	"ssh-arcade/levels/internal/mazepack/measure"
)

// A candidate is a maze that has passed the tests of its kinds.
type candidate struct {
	seed  uint64
	level *maze.Level
	figures
}

// figures of kinds that the maze does not have are zero.
type figures struct {
	measure.Choices
	Loops  int
	Par    int
	Greed  int // steps lost by taking the nearest cheese first, if there were no cat
	Detour int // steps that the cat adds to par
	Chase  int
	Memory int // steps that knowing the maze saves over a middling first try
}

// groping is the time for a step in the dark, thinking included.
const groping = 400 * time.Millisecond

// try returns the maze of a seed, or why it is not good enough.
func (r recipe) try(seed uint64) (candidate, error) {
	dice := layout.NewDice(seed)
	tiles := r.plan.Dig(dice)
	if len(tiles.Find(grid.Floor)) < r.plan.Width*r.plan.Height/5 {
		return candidate{}, errors.New("too little of it is floor")
	}
	r.with.furnish(tiles, dice)
	c := candidate{seed: seed, figures: figures{Choices: measure.ChoicesOf(tiles), Loops: measure.Loops(tiles)}}
	calm, err := build(withoutCat(tiles), r.with.sight)
	if err != nil {
		return c, err
	}
	c.level, c.Par = calm, par(calm)
	// The cheap tests come first.
	err = c.testWalls(r.with)
	if err == nil && r.with.cheese > 0 {
		err = c.testCheese()
	}
	if err == nil && r.with.cat {
		err = c.addCat(tiles)
	}
	if err == nil && r.with.sight > 0 {
		err = c.testDark()
	}
	return c, err
}

func build(tiles *grid.Grid, sight int) (*maze.Level, error) {
	level, err := maze.New(tiles, 0)
	if err != nil {
		return nil, err
	}
	if par(level) == 0 {
		return nil, errors.New("it cannot be won")
	}
	return level.InDark(sight)
}

func par(level *maze.Level) int {
	route, _ := level.Shortest()
	return len(route)
}

func withoutCat(tiles *grid.Grid) *grid.Grid {
	calm := tiles.Clone()
	for _, p := range tiles.Find(grid.Cat) {
		calm.Set(p, grid.Floor)
	}
	return calm
}

func (c *candidate) testWalls(with extras) error {
	if c.Loops < 2 || c.Forks < 3 {
		return errors.New("it has too few loops or forks")
	}
	obvious := c.Lures == 0 || c.Rivals == 0 || 8*c.Away < c.Steps || 12*c.Forks < c.Steps
	if obvious && with.cheese == 0 && !with.cat {
		return errors.New("the way through is too obvious")
	}
	return nil
}

func (c *candidate) testCheese() error {
	c.Greed = measure.Greedy(c.level.Grid()) - c.Par
	if 8*c.Greed < c.Par {
		return errors.New("taking the nearest cheese first loses too little")
	}
	return nil
}

func (c *candidate) addCat(tiles *grid.Grid) error {
	if tiles.Find(grid.Cat)[0].Beeline(c.level.Mouse()) < 5 {
		return errors.New("the cat starts too close")
	}
	level, err := build(tiles, c.level.Dark())
	if err != nil {
		return err
	}
	c.Detour, c.Chase = par(level)-c.Par, measure.Chase(level)
	c.level, c.Par = level, par(level)
	if c.Detour < 4 || c.Chase < 6 {
		return errors.New("the cat matters too little")
	}
	return nil
}

func (c *candidate) testDark() error {
	if 3*c.Detour > c.Par {
		return errors.New("the cat asks too much of a player who cannot see")
	}
	tries, won := measure.FirstTries(c.level)
	if !won {
		return errors.New("a first try can be cornered")
	}
	fastest, middling, slowest := tries[0], tries[len(tries)/2], tries[len(tries)-1]
	c.Memory = middling - c.Par
	if fastest == c.Par || 3*c.Memory < c.Par {
		return errors.New("knowing the maze saves too little")
	}
	if time.Duration(slowest)*groping > c.level.Limit() {
		return errors.New("a first try can run out of time")
	}
	return nil
}

// score ranks the candidates for one recipe. The caps keep one figure from
// crowding out the others, and keep out freaks that are only tedious.
func (c candidate) score() int {
	walls := 12*min(c.Rivals, 3) - 8*c.Ties + 3*c.Lures + c.Forks + 3*min(c.Away, c.Steps/4)
	if c.level.Kind().Has(maze.Cheese | maze.Cat) {
		walls /= 3 // The run is no longer the way that was measured.
	}
	return walls + min(c.Greed, c.Par/2) + min(c.Detour, c.Steps) + c.Chase + min(c.Memory, c.Par)/2
}
