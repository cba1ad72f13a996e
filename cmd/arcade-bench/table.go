package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// turns is how many parts a measurement has. Servers take them in turn, so that
// their ratios hold on a machine whose speed changes from minute to minute.
const turns = 8

// table compares the arcade with both baselines.
func (b *bench) table(ctx context.Context) error {
	kinds := []kind{stock, bare, arcade}
	if b.Against != "" {
		kinds = append(kinds, other)
	}
	columns, err := b.play(ctx, b.scaled(1000), b.scaled(100), kinds)
	if err != nil {
		return err
	}
	return b.report(append(columns, ratio(columns[0], columns[2]), ratio(columns[2], columns[1]))...)
}

// thousands is the arcade's column of the table, five times as large.
func (b *bench) thousands(ctx context.Context) error {
	columns, err := b.play(ctx, b.scaled(5000), b.scaled(500), []kind{arcade})
	if err != nil {
		return err
	}
	return b.report(columns...)
}

// contender is a server with its players, and what has been measured of it.
type contender struct {
	*server
	clients []*client
	idle    sample
	last    sample
	cpu     time.Duration
	typed   tally
}

// play returns a column for each kind of server.
func (b *bench) play(ctx context.Context, connections, typists int, kinds []kind) (columns []column, _ error) {
	fmt.Fprintf(b.out, "%d connections in %s, %d of them typing\n", connections, playing.command, typists)
	err := b.withContenders(ctx, kinds, connections, nil, func(ctx context.Context, all []*contender) error {
		for range turns {
			for _, c := range all {
				if err := c.takeTurn(ctx, typists, b.Time/turns); err != nil {
					return err
				}
			}
		}
		for i, c := range all {
			columns = append(columns, column{string(kinds[i]), c.figures()})
		}
		return nil
	})
	return columns, err
}

// withContenders starts a server of each kind, beside those that are ready, and fills it.
func (b *bench) withContenders(
	ctx context.Context, kinds []kind, connections int, ready []*contender, use func(context.Context, []*contender) error,
) error {
	if len(kinds) == 0 {
		return use(ctx, ready)
	}
	return b.withServer(ctx, kinds[0], func(ctx context.Context, s *server) (err error) {
		c := &contender{server: s}
		c.clients, err = s.crowd(ctx, connections, playing)
		if err != nil {
			return err
		}
		b.warmUp(ctx)
		c.idle, err = s.measure(ctx, b.Time/4)
		if err != nil {
			return err
		}
		return b.withContenders(ctx, kinds[1:], connections, append(ready, c), use)
	})
}

func (c *contender) takeTurn(ctx context.Context, typists int, length time.Duration) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	keepTyping(ctx, c.clients[:typists], playKeys)
	pause(ctx, length/2) // for the last server to finish
	c.last, err = c.measure(ctx, length, c.clients)
	if err != nil {
		return err
	}
	typed := c.last.groups[0]
	c.cpu += c.last.end.cpu - c.last.start.cpu
	c.typed.keys, c.typed.wireBytes = c.typed.keys+typed.keys, c.typed.wireBytes+typed.wireBytes
	c.typed.waits = append(c.typed.waits, typed.waits...)
	return nil
}

func (c *contender) figures() []figure {
	slices.Sort(c.typed.waits)
	keys := float64(max(c.typed.keys, 1))
	return slices.Concat([]figure{
		{"Memory per connection (KiB)", c.last.kibPer(c.server, len(c.clients))},
		{"Peak memory (MiB)", float64(c.last.end.peakKiB) / 1024},
		{"CPU per key (µs)", float64(c.cpu.Microseconds()) / keys},
	}, waitFigures("Key to frame", c.typed), []figure{
		{"Wire bytes per move", float64(c.typed.wireBytes) / keys},
		{"Idle CPU (%)", c.idle.cpuPercent()},
	})
}
