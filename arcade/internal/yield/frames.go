package yield

import (
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	// motionFrames is how many frames a second one core spends on things that move
	// without a key of the viewer's. That is every step of 24 mice.
	motionFrames = 800
	// frameBurst of them may follow each other at once.
	frameBurst = 8
)

// frames is shared by all screens. In a crowd each gets fewer, with several
// steps in one, and the processor stays free for keys.
var frames = rate.NewLimiter(rate.Limit(motionFrames*runtime.GOMAXPROCS(0)), frameBurst)

// ForFrames calls move after a delay, or later if the frames that it brings have to wait their turn.
func ForFrames(count int, delay time.Duration, move func()) {
	time.AfterFunc(delay, func() {
		now := time.Now()
		if wait := frames.ReserveN(now, min(count, frameBurst)).DelayFrom(now); wait > 0 {
			time.AfterFunc(wait, move)
		} else {
			move()
		}
	})
}

// SpareFrame takes a frame, if there is one that nothing is waiting for.
func SpareFrame() bool { return frames.Allow() }

// Crowd is viewers who share motionFrames a second, on each core, for showing each other's moves.
// The more they are, the less often each is redrawn. The zero Crowd is empty.
type Crowd struct{ viewers atomic.Int64 }

// Join adds a viewer, until Leave.
func (c *Crowd) Join() { c.viewers.Add(1) }

// Leave removes a viewer.
func (c *Crowd) Leave() { c.viewers.Add(-1) }

// Large reports whether the frames for the viewers' own keys could fill the processor.
func (c *Crowd) Large() bool { return c.Interval() > time.Second/4 }

// Interval returns the time between two frames of one viewer.
func (c *Crowd) Interval() time.Duration {
	const shortest, longest = 25 * time.Millisecond, time.Second
	return min(max(time.Duration(c.viewers.Load())*time.Second/time.Duration(frames.Limit()), shortest), longest)
}
