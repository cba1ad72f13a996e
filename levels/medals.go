package levels

import (
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Medal is an award for a time.
type Medal uint8

// The medals, from the worst.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	AuthorMedal
)

func (m Medal) String() string { return [...]string{"none", "bronze", "silver", "gold", "author"}[m] }

// Medals is the slowest time that earns each Medal. It is zero for a level without medals.
type Medals [AuthorMedal + 1]time.Duration

const medalPrecision = 100 * time.Millisecond

// MedalsFor returns the medals that follow from an author time. None is slower than the level's limit.
func MedalsFor(author, limit time.Duration) (medals Medals) {
	factors := [...]float64{Bronze: 5, Silver: 2.5, Gold: 1.5, AuthorMedal: 1}
	for m := Bronze; m <= AuthorMedal; m++ {
		medals[m] = min(time.Duration(float64(author)*factors[m]).Round(medalPrecision), limit)
	}
	return medals
}

// Exist reports whether the level has medals.
func (m Medals) Exist() bool { return m[AuthorMedal] > 0 }

// Earned returns the best medal for a time.
func (m Medals) Earned(took time.Duration) Medal {
	best := NoMedal
	for m.Exist() && best < AuthorMedal && took <= m[best+1] {
		best++
	}
	return best
}

// ParBeatenBy reports whether a win took fewer moves than a par that is only the best route known.
func (i Info) ParBeatenBy(score games.Score) bool { return !i.ParProved && score.Moves < i.Par }

// mazeAuthorTime is that of a player who knows the shortest route by heart: a moment to react, the steps at top
// speed, and a key for each turn. In the dark there is nothing to read ahead, so it is half as long again.
func mazeAuthorTime(board games.Level, route string) time.Duration {
	const react, step, turn = 400 * time.Millisecond, 30 * time.Millisecond, 150 * time.Millisecond
	author := react + time.Duration(len(route))*step + time.Duration(turns(board.Start(), route))*turn
	if startsUnseen(board) {
		author += author / 2
	}
	return author
}

// turns counts the keys of a route when each key runs as far as it can. A bend in a corridor takes none.
func turns(state games.State, route string) (keys int) {
	var run []grid.Dir
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		if len(run) == 0 || run[0] != d {
			run, keys = state.Glide(d), keys+1
		}
		run = run[min(1, len(run)):]
		state, _ = state.Step(d)
	}
	return keys
}

func startsUnseen(board games.Level) bool {
	start := board.Start()
	width, height := board.Size()
	for i := range width * height {
		if start.Tile(grid.Point{X: i % width, Y: i / width}) == grid.Unseen {
			return true
		}
	}
	return false
}
