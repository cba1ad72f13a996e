package widget

import (
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/ui/screen"
)

// Pace plays something step by step, with pause and a choice of speed.
type Pace struct {
	// Gap returns the time before the next step at normal speed, if there is a next step.
	Gap func() (time.Duration, bool)
	// Step takes it.
	Step func()

	Playing bool
	speed   int // a power of two
	task    screen.Task
}

const (
	slowest, fastest = -2, 6
	// shortestWait is a frame or two; above that speed, several steps share a frame.
	shortestWait = 30 * time.Millisecond
)

// Play starts or resumes.
func (p *Pace) Play(c *screen.Context) {
	var gap time.Duration
	gap, p.Playing = p.next()
	if !p.Playing {
		return
	}
	wait := max(gap, shortestWait)
	p.task.After(c, wait, func() {
		for more := true; more && gap <= wait; gap, more = p.next() {
			wait -= gap
			p.Step()
		}
		p.Play(c)
	})
}

func (p *Pace) next() (time.Duration, bool) {
	gap, more := p.Gap()
	return gap << -slowest >> (p.speed - slowest), more
}

// Pause stops.
func (p *Pace) Pause() {
	p.Playing = false
	p.task.Stop()
}

// Actions are pause, play and speed. Rewind is called on playing from the end.
func (p *Pace) Actions(c *screen.Context, rewind func()) []screen.Action {
	return []screen.Action{
		screen.On("pause", p.Pause, "space", "enter").If(func() bool { return p.Playing }),
		screen.On("play", func() {
			if _, more := p.Gap(); !more {
				rewind()
			}
			p.Play(c)
		}, "space", "enter").If(func() bool { return !p.Playing }),
		screen.Pair([]string{"-", "+", "_", "="}, "-+", "speed", func(by int) {
			p.speed = max(min(p.speed+by, fastest), slowest)
			if p.Playing {
				p.Play(c)
			}
		}),
	}
}

// String describes the state of play.
func (p *Pace) String() string {
	state := "paused"
	if p.Playing {
		state = "playing"
	}
	if p.speed < 0 {
		return fmt.Sprintf("%s at 1/%d speed", state, 1<<-p.speed)
	}
	return fmt.Sprintf("%s at %d× speed", state, 1<<p.speed)
}
