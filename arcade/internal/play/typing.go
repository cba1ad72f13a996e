package play

import (
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
)

const (
	// burstGap is the gap below which two keys are of one burst.
	burstGap = 30 * time.Millisecond
	// maxBurst is more turns than anyone types while the screen stands still.
	maxBurst = 256
	// recentKeys are enough to judge the next burst by.
	recentKeys = 64
)

// typing finds the pastes that come as plain keys. With undo, redo and saved positions, a run's log no longer says
// when its keys came. So each burst is judged as it arrives, and its moves carry the verdict from then on.
type typing struct {
	// keys are the latest that made a move, timed from since. One that repeats in a burst is held, and counts once.
	keys  games.Log
	since time.Time
	last  time.Time

	burst  int // the index in keys of the burst's first
	from   int // the moves that stood before the burst
	pasted bool
}

// note is told of each action that has changed a history, and of the moves that stood before it.
func (t *typing) note(h *games.History, action Action, before int, now time.Time) {
	if !action.steers {
		t.from = h.Attempt().Score().Moves // what this has made or brought back is no part of the burst
		return
	}
	if t.last.IsZero() || now.Sub(t.last) >= burstGap {
		t.beginBurst(before, now)
	}
	t.last = now
	if !t.pasted && !t.held(action.dir) {
		t.keys = append(t.keys, games.Move{Dir: action.dir, Millis: uint32(now.Sub(t.since).Milliseconds())})
	}
	t.pasted = t.pasted || t.tooFast(t.from == 0 && h.Attempt().State().Won())
	if t.pasted {
		h.MarkPasted(t.from)
		t.from = h.Attempt().Score().Moves
	}
}

func (t *typing) beginBurst(from int, now time.Time) {
	// A link that recovers may deliver in parts, which have to be judged with the silence before the first.
	settled := now.Sub(t.last) > time.Second || len(t.keys) > recentKeys+maxBurst
	if t.pasted || len(t.keys) > recentKeys && settled {
		t.keys, t.since = t.keys[:0], t.last
	}
	t.burst, t.from, t.pasted = len(t.keys), from, false
}

func (t *typing) held(d grid.Dir) bool {
	return len(t.keys) > t.burst && t.keys[len(t.keys)-1].Dir == d
}

// tooFast applies the rule for timed runs to the burst, which may be a whole run.
func (t *typing) tooFast(whole bool) bool {
	switch burst := t.keys[t.burst:]; {
	case len(burst) == 1:
		return false
	case len(burst) > maxBurst:
		return true
	case whole:
		return !leaderboard.Typed(burst)
	default:
		// The run has more keys than these. One much later stands for them, so that no average is held against it.
		later := games.Move{Millis: burst[len(burst)-1].Millis + uint32(time.Minute.Milliseconds())}
		return !leaderboard.Typed(append(t.keys, later))
	}
}
