package screen

import (
	"runtime"
	"time"

	"golang.org/x/time/rate"
)

// motionFrames is how many frames a second one core spends on things that move
// without a key of the viewer's. That is every step of 45 mice.
const motionFrames = 1500

// motions shares those frames among all screens. In a crowd each gets fewer, with
// several steps in one, and the processor stays free for keys.
var motions = rate.NewLimiter(rate.Limit(motionFrames*runtime.GOMAXPROCS(0)), 4)

// inTurn calls wake once there is a frame to spare. It never blocks.
func inTurn(wake func()) {
	if wait := motions.Reserve().Delay(); wait > 0 {
		time.AfterFunc(wait, wake)
	} else {
		wake()
	}
}

// Motion redraws a screen for something that moves by the clock. Its frames may
// come late, so the screen has to catch up with the time, and not count them.
type Motion struct{ waiting bool }

// After calls then after a short delay, unless an earlier call is still waiting.
func (m *Motion) After(c *Context, delay time.Duration, then func()) {
	if m.waiting {
		return
	}
	m.waiting = true
	wake := c.waker(c.life, func() {
		m.waiting = false
		then()
	})
	time.AfterFunc(delay, func() { inTurn(wake) })
}
