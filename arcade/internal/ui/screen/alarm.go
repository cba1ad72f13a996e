package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// Alarm is Task.After for one function that is called again and again. Setting it leaves no garbage.
type Alarm struct{ timer *time.Timer }

// NewAlarm returns an alarm that is not set. It calls then among the keys, until the screen closes.
func (c *Context) NewAlarm(then func()) Alarm {
	var msg tea.Msg = finished{owner: c, apply: then}
	job := func() { c.send(c.life, msg) }
	timer := time.AfterFunc(time.Hour, func() { redraws.Go(job) })
	timer.Stop()
	return Alarm{timer}
}

// Set has the alarm go off after a delay, and not at the time that it was set for. It may have gone off already.
func (a Alarm) Set(delay time.Duration) { a.timer.Reset(delay) }

// Stop leaves the alarm unset.
func (a Alarm) Stop() { a.timer.Stop() }
