package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// turnPause lets a mouse arrive before the key that sends it back, which would otherwise cut its run short.
const turnPause = 300 * time.Millisecond

var runKeys = [...]string{
	grid.Up: "\x1b[1;2A", grid.Right: "\x1b[1;2C", grid.Down: "\x1b[1;2B", grid.Left: "\x1b[1;2D",
}

// leg is a run from one junction to the next.
type leg struct {
	key   string
	steps int
	takes time.Duration
}

// shuttle returns the first leg of a maze's shortest route, and a lap from
// there to the last junction before the granary and back.
func shuttle(id levels.ID) (first leg, lap []leg, err error) {
	catalog, err := levels.Open()
	if err != nil {
		return first, nil, err
	}
	level, err := catalog.Load(id)
	if err != nil {
		return first, nil, err
	}
	var out, back []leg
	route := level.Game.Shortest(level.Board)
	for attempt := games.NewAttempt(level.Board); !attempt.State().Won(); {
		d, _ := grid.DirOf(rune(route[attempt.Score().Moves]))
		steps := attempt.Glide(d, 0)
		last, _ := attempt.Last()
		takes := time.Duration(steps) * level.Game.StepTime
		out = append(out, leg{runKeys[d], steps, takes})
		back = append(back, leg{runKeys[last.Dir.Opposite()], steps, takes})
	}
	slices.Reverse(back)
	turn := []leg{{takes: turnPause}}
	return out[0], slices.Concat(out[1:len(out)-1], turn, back[1:len(back)-1], turn), nil
}

// runLaps sends each key as the mouse reaches its junction, until ctx ends.
func runLaps(ctx context.Context, c *client, start time.Time, first leg, lap []leg) {
	for i, next, due := 0, first, start; pause(ctx, time.Until(due)); i++ {
		if next.key != "" {
			_ = c.send(next.key) // a connection that has failed shows in the next measurement
		}
		next, due = lap[i%len(lap)], due.Add(next.takes)
	}
}

// mice measures players in peace, and then beside mazes whose mice run at top speed.
func (b *bench) mice(ctx context.Context) error {
	count, id := b.scaled(500), levels.ID{Pack: "maze", Number: 30}
	fmt.Fprintf(b.out, "players beside %d mice that run up and down %s at top speed\n", count, id)
	first, lap, err := shuttle(id)
	if err != nil {
		return err
	}
	return b.withServer(ctx, arcade, func(ctx context.Context, s *server) error {
		others, err := s.crowd(ctx, b.scaled(bystanders), playing)
		if err != nil {
			return err
		}
		mice, err := s.crowd(ctx, count, page{"play " + id.String(), "Ready?"})
		if err != nil {
			return err
		}
		keepTyping(ctx, others, playKeys)
		b.warmUp(ctx)
		quiet, err := b.beside(ctx, s, others, "quiet")
		if err != nil {
			return err
		}
		for i, c := range mice {
			start := time.Now().Add(b.Time / 5 * time.Duration(i) / time.Duration(count))
			go runLaps(ctx, c, start, leg{"\r" + first.key, first.steps, first.takes}, lap)
		}
		b.warmUp(ctx)
		m, err := s.measure(ctx, b.Time, others, mice)
		if err != nil {
			return err
		}
		busy := column{"running", slices.Concat(
			[]figure{{"CPU (%)", m.cpuPercent()}}, waitFigures("Others' key to frame", m.groups[0]))}
		mouseSeconds := float64(count) * b.Time.Seconds()
		fmt.Fprintf(b.out, "A mouse gets %.1f frames a second. All the server's CPU comes to %.0f µs a step.\n",
			float64(m.groups[1].frames)/mouseSeconds, m.cpuMicrosPer(int(mouseSeconds*stepsASecond(lap))))
		return b.report(quiet, busy, ratio(busy, quiet))
	})
}

func stepsASecond(lap []leg) float64 {
	var whole leg
	for _, part := range lap {
		whole.steps, whole.takes = whole.steps+part.steps, whole.takes+part.takes
	}
	return float64(whole.steps) / whole.takes.Seconds()
}
