package main

import (
	"context"
	"fmt"
	"slices"
)

// table compares the arcade with both baselines.
func (b *bench) table(ctx context.Context) error {
	connections, typists := b.scaled(1000), b.scaled(100)
	fmt.Fprintf(b.out, "%d connections in %s, %d of them typing\n", connections, playing.command, typists)
	columns := map[kind]column{}
	kinds := []kind{stock, bare, arcade}
	if b.Against != "" {
		kinds = append(kinds, other)
	}
	var all []column
	for _, k := range kinds {
		measured, err := b.play(ctx, k, connections, typists)
		if err != nil {
			return err
		}
		columns[k], all = measured, append(all, measured)
	}
	return b.report(append(all, ratio(columns[stock], columns[arcade]), ratio(columns[arcade], columns[bare]))...)
}

// thousands is the arcade's column of the table, five times as large.
func (b *bench) thousands(ctx context.Context) error {
	connections, typists := b.scaled(5000), b.scaled(500)
	fmt.Fprintf(b.out, "%d connections in %s, %d of them typing\n", connections, playing.command, typists)
	result, err := b.play(ctx, arcade, connections, typists)
	if err != nil {
		return err
	}
	return b.report(result)
}

func (b *bench) play(ctx context.Context, k kind, connections, typists int) (result column, err error) {
	err = b.withServer(ctx, k, func(ctx context.Context, s *server) error {
		clients, err := s.crowd(ctx, connections, playing)
		if err != nil {
			return err
		}
		b.warmUp(ctx)
		idle, err := s.measure(ctx, b.Time/4)
		if err != nil {
			return err
		}
		keepTyping(ctx, clients[:typists], playKeys)
		b.warmUp(ctx)
		busy, err := s.measure(ctx, b.Time, clients)
		if err != nil {
			return err
		}
		typed := busy.groups[0]
		result = column{string(k), slices.Concat([]figure{
			{"Memory per connection (KiB)", busy.kibPer(s, connections)},
			{"Peak memory (MiB)", float64(busy.end.peakKiB) / 1024},
			{"CPU per key (µs)", busy.cpuMicrosPer(typed.keys)},
		}, waitFigures("Key to frame", typed), []figure{
			{"Wire bytes per move", float64(typed.wireBytes) / float64(typed.keys)},
			{"Idle CPU (%)", idle.cpuPercent()},
		})}
		return nil
	})
	return result, err
}
