package screen

import (
	"time"

	"ssh-arcade/arcade/internal/yield"
)

// Motion redraws a screen for something that moves by the clock. Its frames may
// come late, so the screen has to catch up with the time, and not count them.
type Motion struct{ waiting bool }

// After calls then after a short delay, unless an earlier call is still waiting.
func (m *Motion) After(c *Context, delay time.Duration, then func()) {
	if m.waiting {
		return
	}
	m.waiting = true
	yield.ForFrames(1, delay, c.waker(c.life, func() {
		m.waiting = false
		then()
	}))
}

// Carry lets the frame that is waiting, if one is, show the present key too, which then costs none of its own.
func (m *Motion) Carry(c *Context) { c.skipsFrame = m.waiting }

// SkipFrame says that the present message has changed nothing on screen.
func (c *Context) SkipFrame() { c.skipsFrame = true }

// SkipsFrame reports whether the last message needs no frame, or a Motion has taken it over.
func (s *Stack) SkipsFrame() (skips bool) {
	for _, c := range s.layers {
		skips, c.skipsFrame = skips || c.skipsFrame, false
	}
	return skips && s.notice == s.drawnNotice
}
