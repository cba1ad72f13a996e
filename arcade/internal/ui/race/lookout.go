package race

import (
	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
)

// lookout notices a Sokoban position that is plainly lost. It makes no search,
// which would be help that a racer on a busier node gets later.
type lookout struct {
	level *sokoban.Level
	judge *solver.Judge
	seen  *sokoban.State
	lost  bool
}

func (l *lookout) notice(position games.State) {
	state, isSokoban := position.(*sokoban.State)
	switch {
	case !isSokoban:
		*l = lookout{}
	case state != l.seen:
		if state.Level() != l.level {
			l.level, l.judge = state.Level(), solver.NewJudge(state.Level())
		}
		l.seen = state
		_, l.lost = l.judge.Glance(state)
	}
}
