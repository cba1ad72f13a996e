package main

import (
	"context"
	"errors"
	"runtime"
	"runtime/debug"
	"slices"
	"time"
)

// fewestToJudge is how many keys without an answer show a broken scenario, and not a busy moment.
const fewestToJudge = 50

// tally is what clients have done and seen.
type tally struct {
	keys, frames, wireBytes int
	waits                   []time.Duration
}

// take returns the tally of a group of clients since the last time, with its waits in order.
func take(clients []*client) (sum tally, err error) {
	for _, c := range clients {
		c.mu.Lock()
		sum.keys, sum.frames = sum.keys+c.tally.keys, sum.frames+c.tally.frames
		sum.waits = append(sum.waits, c.tally.waits...)
		if c.tally = (tally{}); c.gone {
			err = errors.New("the server hung up on a client")
		}
		c.mu.Unlock()
		if c.wire != nil {
			sum.wireBytes += int(c.wire.read.Swap(0))
		}
	}
	slices.Sort(sum.waits)
	if err == nil && sum.keys >= fewestToJudge && len(sum.waits) == 0 {
		err = errors.New("no key was answered")
	}
	return sum, err
}

// waitMillis returns a percentile of the time from key to frame.
func (t tally) waitMillis(percentile int) float64 {
	if len(t.waits) == 0 {
		return 0
	}
	return t.waits[(len(t.waits)-1)*percentile/100].Seconds() * 1000
}

// sample is one measurement: the server's usage at both ends, and a tally for each group of clients.
type sample struct {
	start, end usage
	groups     []tally
}

func (s *server) measure(ctx context.Context, length time.Duration, groups ...[]*client) (m sample, err error) {
	// The clients' own collections would count as the server's delays.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	for _, group := range groups {
		_, _ = take(group) // what went before does not count, and a lost client stays lost
	}
	if m.start, err = usageOf(s.pid); err != nil {
		return m, err
	}
	if !pause(ctx, length) {
		return m, context.Cause(ctx)
	}
	m.end, err = usageOf(s.pid)
	for _, group := range groups {
		sum, groupErr := take(group)
		m.groups, err = append(m.groups, sum), errors.Join(err, groupErr)
	}
	return m, err
}

// warmUp lets pass what happens only once, such as storing a new player.
func (b *bench) warmUp(ctx context.Context) { pause(ctx, b.Time/5) }

func (m sample) cpuPercent() float64 { return 100 * m.end.coreShare(m.start) }

// cpuMicrosPer divides all the server's CPU time among a number of events.
func (m sample) cpuMicrosPer(events int) float64 {
	return float64((m.end.cpu - m.start.cpu).Microseconds()) / float64(max(events, 1))
}

// kibPer divides the growth of a server since it was empty among its connections.
func (m sample) kibPer(s *server, connections int) float64 {
	return float64(m.end.residentKiB-s.empty.residentKiB) / float64(connections)
}

// takeWithUnanswered is take, and also counts how long the keys that still have no answer have waited.
func takeWithUnanswered(clients []*client) (tally, error) {
	now := time.Now()
	for _, c := range clients {
		c.mu.Lock()
		if !c.asked.IsZero() {
			c.tally.waits = append(c.tally.waits, max(now.Sub(c.asked), 0))
		}
		c.mu.Unlock()
	}
	return take(clients)
}
