package rush

import (
	"context"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

const (
	// maxMoves is the length of the longest attempt at one level.
	maxMoves = 1500
	// playBytes covers an attempt with its redo lines, the levels made ahead, and the timing.
	playBytes = 2*maxMoves*games.MoveBytes + 16<<10
	// maxWait is how long the server may fail to make a level before the rush is cut short.
	maxWait = 30 * time.Second
)

// Ending is why a rush is over.
type Ending uint8

// The endings. All but CutShort count.
const (
	NotOver Ending = iota
	TimeUp
	// Cleared is a rush that has had all its levels.
	Cleared
	Left
	// Replaced is a rush whose player has started another.
	Replaced
	// CutShort is the server's doing.
	CutShort
)

// Rush is one player's three minutes. Its clock runs only while a level is in play,
// so a wait for the next costs nothing. It is safe for concurrent use.
type Rush struct {
	service    *Service
	game       *levels.Game
	player     player.ID
	start      time.Time
	ready      chan made
	stopSupply context.CancelFunc
	changes    live.Latest[struct{}]

	mu           sync.Mutex
	level        made
	attempt      *play.Attempt // nil between levels, and at the end
	waitingSince time.Time
	// used is the time that the laps have taken, with the cost of skips.
	used time.Duration
	laps []Lap
	// memory covers playBytes and lapBytes.
	memory   *quota.Hold
	lapBytes int
	keys     keys
	nextSkip time.Time // before which the skip key is taken to be held
	timing   timing
	ending   Ending
	ticket   *outbox.Ticket
	refusal  error
}

// View is a rush at one moment.
type View struct {
	Game   *levels.Game
	Ending Ending
	Score  int
	Left   time.Duration
	// Laps are shared, and must not be changed.
	Laps []Lap

	// The rest is set while a level is in play.

	Level levels.Level
	play.Position
	Worth int
	// NextStep is when a queued step is due, or zero if there is none.
	NextStep time.Time
}

// Playing reports whether there is a level in play.
func (v View) Playing() bool { return v.State != nil }

// Changed returns a channel that is closed when the rush next needs a Poll that neither a key nor the clock has caused.
func (r *Rush) Changed() <-chan struct{} { return r.changes.Changed() }

// Poll brings the rush up to the present, and returns it. It is what starts a level's clock,
// so the caller has to show what it gets.
func (r *Rush) Poll() View {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.service.config.Now()
	r.settle(now)
	if r.attempt == nil && r.ending == NotOver {
		r.next(now)
	}
	view := View{Game: r.game, Ending: r.ending, Score: total(r.laps).Score, Left: max(Length-r.used, 0), Laps: r.laps}
	if r.attempt != nil {
		view.Level, view.Position, view.Left = r.level.Level, r.attempt.Position(), r.attempt.Remaining(now)
		view.Worth = worth(r.stage())
		if due, queued := r.attempt.NextStep(); queued {
			view.NextStep = due
		}
	}
	return view
}

func (r *Rush) stage() int { return stageOf(r.game, len(r.laps)) }

func (r *Rush) next(now time.Time) {
	select {
	case r.level = <-r.ready:
		left := Length - r.used
		r.attempt = play.NewAttempt(r.level.Level, play.Conditions{Limit: left, MaxMoves: maxMoves, Typed: true})
		r.attempt.Start(now)
		r.service.seal(r, r.level.Level, now.Add(left))
	default:
		if now.Sub(r.waitingSince) > maxWait {
			r.end(CutShort)
		}
	}
}

// settle takes the steps that are due, and closes the lap if the level or the time has come to its end.
func (r *Rush) settle(now time.Time) {
	if r.attempt == nil {
		return
	}
	r.attempt.Advance(now)
	switch phase := r.attempt.Phase(now); {
	case phase == play.Won && r.attempt.Verdict() == nil:
		r.closeLap(Won, now)
	case phase == play.Won:
		r.closeLap(TooFast, now)
	case phase == play.Lost:
		r.closeLap(Skipped, now)
	case phase == play.TimeUp:
		r.closeLap(Unfinished, now)
	}
}

func (r *Rush) closeLap(outcome Outcome, now time.Time) {
	r.attempt.Stop()
	log := r.attempt.Log()
	lap := Lap{Outcome: outcome, Par: r.level.Par, Moves: len(log), Took: Length - r.used - r.attempt.Remaining(now)}
	if outcome == Won {
		lap.Points = points(r.stage(), lap.Par, lap.Moves)
	}
	r.timing.noteLap(r.stage(), lap, log, r.game.Rush.Swiftest(r.level.Board, r.level.route))
	r.laps = append(r.laps, r.withReplay(lap, log))
	r.attempt, r.waitingSince, r.keys.leftOver = nil, now, true
	r.used += lap.Took
	if outcome == Skipped {
		r.used += SkipCost
	}
	switch {
	case r.used >= Length:
		r.end(TimeUp)
	case len(r.laps) == maxLevels:
		r.end(Cleared)
	}
}

func (r *Rush) withReplay(lap Lap, log games.Log) Lap {
	whole := lap
	whole.Level, whole.Log, whole.Route = r.level.Level, log.Paced(r.game.StepTime).Pack(), r.level.route
	if r.memory.Set(playBytes+r.lapBytes+whole.bytes()) != nil {
		return lap
	}
	r.lapBytes += whole.bytes()
	return whole
}
