package main

import (
	"context"
	"slices"
	"time"

	"ssh-arcade/games/grid"
)

const (
	keyInterval = time.Second / 5
	undoKey     = "u"
	// nearWin is the solution of classic/2, less its last move.
	nearWin = "ruuLLLulDrrrrddlUruLLLddllluurRDrdLuuurD"
)

var arrowKeys = [...]string{grid.Up: "\x1b[A", grid.Right: "\x1b[C", grid.Down: "\x1b[B", grid.Left: "\x1b[D"}

// playKeys walks and pushes almost to the win, and undoes it all. Every key changes the screen.
var playKeys = slices.Concat(arrows(nearWin), slices.Repeat([]string{undoKey}, len(nearWin)))

func arrows(route string) []string {
	var keys []string
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		keys = append(keys, arrowKeys[d])
	}
	return keys
}

// repeat calls do at an interval, in the background, until ctx ends.
func repeat(ctx context.Context, interval time.Duration, do func(turn int)) {
	go func() {
		// Not a Ticker, which drops the turns that it is late for.
		for turn, due := 0, time.Now(); pause(ctx, time.Until(due)); turn, due = turn+1, due.Add(interval) {
			do(turn)
		}
	}()
}

// keepTyping has each client type keys round and round, five a second, evenly
// spread. A connection that has failed shows in the next measurement.
// After a pause, a client goes on from the key that it had reached.
func keepTyping(ctx context.Context, clients []*client, keys []string) {
	repeat(ctx, keyInterval/time.Duration(len(clients)), func(turn int) {
		c := clients[turn%len(clients)]
		c.startWatch(time.Now())
		_ = c.send(keys[int(c.typed.Add(1)-1)%len(keys)])
	})
}
