package rush

import (
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games/grid"
)

// A key that is held down first repeats within repeatDelay, and from then on within repeatGap.
const repeatDelay, repeatGap = 700 * time.Millisecond, 150 * time.Millisecond

// keys remembers the last key of a direction.
type keys struct {
	dir grid.Dir
	at  time.Time
	// leftOver is set while that key belongs to a level that has gone.
	leftOver bool
}

// Step takes the key that moves one square.
func (r *Rush) Step(d grid.Dir) { r.steer(d, play.Step(d)) }

// Glide takes the key that runs.
func (r *Rush) Glide(d grid.Dir) { r.steer(d, play.Glide(d)) }

// steer drops the repeats of a key that is still held from the last level, which would spoil one not yet seen.
func (r *Rush) steer(d grid.Dir, action play.Action) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.service.config.Now()
	r.settle(now)
	last := r.keys
	gap := now.Sub(last.at)
	r.keys = keys{dir: d, at: now, leftOver: r.attempt == nil || last.leftOver && d == last.dir && gap < repeatGap}
	if r.keys.leftOver {
		return
	}
	if d != last.dir && !last.leftOver && !last.at.IsZero() {
		r.timing.noteTurn(gap)
	}
	r.attempt.Do(action, now)
	r.settle(now)
}

// Do takes any other key that acts on the level, such as undo.
func (r *Rush) Do(action play.Action) {
	r.inPlay(func(now time.Time) {
		r.attempt.Do(action, now)
		r.settle(now)
	})
}

// Skip gives up the level in play, for SkipCost. Its key does not repeat, or holding it would use up the rush.
func (r *Rush) Skip() {
	r.inPlay(func(now time.Time) {
		if now.Before(r.nextSkip) {
			r.nextSkip = now.Add(max(r.nextSkip.Sub(now), repeatGap))
			return
		}
		r.nextSkip = now.Add(repeatDelay)
		r.closeLap(Skipped, now)
	})
}

// NoteFlood records that input is being held back.
func (r *Rush) NoteFlood() { r.inPlay(func(time.Time) { r.attempt.NoteFlood() }) }

// inPlay calls do unless the level that the player last saw has ended.
func (r *Rush) inPlay(do func(now time.Time)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.service.config.Now()
	r.settle(now)
	if r.attempt != nil {
		do(now)
	}
}
