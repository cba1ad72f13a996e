package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

const (
	racersInARoom = 8
	// bystanders play classic/2 beside each crowd, to show what it does to others.
	bystanders      = 20
	visitorInterval = time.Second / 20
)

// crowdSetup connects a crowd of a size, and sets it going until ctx ends.
type crowdSetup func(ctx context.Context, s *server, size int) ([]*client, error)

// growth measures a crowd at a quarter of its size and in full. A cost per frame
// or per connection that rises between the two grows faster than the work.
// If the crowd's own waits are timed, they are reported under that name.
func (b *bench) growth(ctx context.Context, size int, waits string, setup crowdSetup) error {
	type run struct {
		kind kind
		size int
	}
	runs := []run{{arcade, b.scaled(size / 4)}, {arcade, b.scaled(size)}}
	if b.Against != "" {
		runs = append(runs, run{other, b.scaled(size)})
	}
	var columns []column
	for _, r := range runs {
		err := b.withServer(ctx, r.kind, func(ctx context.Context, s *server) error {
			others, err := s.crowd(ctx, b.scaled(bystanders), playing)
			if err != nil {
				return err
			}
			crowd, err := setup(ctx, s, r.size)
			if err != nil {
				return err
			}
			keepTyping(ctx, others, playKeys)
			b.warmUp(ctx)
			m, err := s.measure(ctx, b.Time, crowd, others)
			if err != nil {
				return err
			}
			frames := m.groups[0].frames + m.groups[1].frames
			figures := slices.Concat([]figure{
				{"Memory per connection (KiB)", m.kibPer(s, len(crowd)+len(others))},
				{"CPU (%)", m.cpuPercent()},
				{"Frames a second, for each", float64(m.groups[0].frames) / float64(len(crowd)) / b.Time.Seconds()},
				{"CPU per frame (µs)", m.cpuMicrosPer(frames)},
			}, waitFigures("Others' key to frame", m.groups[1]))
			if waits != "" {
				figures = append(figures, waitFigures(waits, m.groups[0])...)
			}
			columns = append(columns, column{fmt.Sprint(r.kind, " ", r.size), figures})
			return nil
		})
		if err != nil {
			return err
		}
	}
	if b.Against != "" {
		columns = append(columns, ratio(columns[1], columns[2]))
	}
	return b.report(columns...)
}

func (b *bench) clocks(ctx context.Context) error {
	fmt.Fprintln(b.out, "mazes with the clock running")
	return b.growth(ctx, 500, "", func(ctx context.Context, s *server, size int) ([]*client, error) {
		return gather(size, func(int) (*client, error) {
			c, err := s.join(ctx, page{"play maze/30", "Ready?"})
			if err != nil {
				return nil, err
			}
			return c, c.enter(ctx, "\r", "restart")
		})
	})
}

func (b *bench) races(ctx context.Context) error {
	fmt.Fprintf(b.out, "maze races of %d players, all typing\n", racersInARoom)
	return b.growth(ctx, 100, "", func(ctx context.Context, s *server, rooms int) ([]*client, error) {
		racers, err := gather(rooms*racersInARoom, func(i int) (*client, error) {
			// Neighbours type in turn. In one room, their moves would share a redraw.
			// Each room has an address, since one may take only so many seats.
			return s.joinAs(ctx, newPlayer(1+i%rooms), page{fmt.Sprintf("race R%d --game maze", i%rooms), "RACE"})
		})
		if err != nil {
			return nil, err
		}
		started := make(chan error, len(racers))
		for _, c := range racers {
			go func() { started <- c.enter(ctx, "\r", "Time") }()
		}
		for range racers {
			if err := <-started; err != nil {
				return nil, err
			}
		}
		// The maze is not known. Wherever a racer stands, at least half of these keys move it.
		keepTyping(ctx, racers, arrows("lrlrudud"))
		return racers, nil
	})
}

func (b *bench) spectators(ctx context.Context) error {
	fmt.Fprintln(b.out, "spectators of one player who is typing")
	return b.growth(ctx, 1000, "Player's key to spectator", func(ctx context.Context, s *server, size int) ([]*client, error) {
		player, err := s.join(ctx, playing)
		if err != nil {
			return nil, err
		}
		if err := player.rename("champion"); err != nil {
			return nil, err
		}
		audience, err := gather(size, func(int) (*client, error) {
			c, err := s.join(ctx, page{"watch champion", "help"})
			if err != nil {
				return nil, err
			}
			return c, c.enter(ctx, "\ry", "Pushes") // agrees that watching counts as help
		})
		if err != nil {
			return nil, err
		}
		repeat(ctx, keyInterval, func(turn int) {
			now := time.Now()
			for _, c := range audience {
				c.startWatch(now)
			}
			_ = player.send(playKeys[turn%len(playKeys)]) // a failure leaves the audience unanswered
		})
		return audience, nil
	})
}

func (b *bench) lobby(ctx context.Context) error {
	fmt.Fprintf(b.out, "people in the lobby, while another comes and one goes every %v\n", visitorInterval)
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	return b.growth(ctx, 1000, "", func(ctx context.Context, s *server, size int) ([]*client, error) {
		people, err := s.crowd(ctx, size, page{"", "Welcome"})
		repeat(ctx, visitorInterval, func(int) {
			if visitor, err := s.join(ctx, playing); err == nil {
				time.AfterFunc(time.Second, visitor.hangUp)
			} else if ctx.Err() == nil {
				fail(err)
			}
		})
		return people, err
	})
}
