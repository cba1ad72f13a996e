package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

const (
	// skipsARush is how many fit in a rush, with time to spare for play.
	skipsARush = 11
	// levelTime is about the least that a person takes, and more than the screen tells of the last level for.
	levelTime = 4 * time.Second
)

// rusher moves about in a rush and skips each level, since it cannot read a board.
// A skip leads to the next stage as a win does, so the server makes the same levels.
type rusher struct {
	*client
	skips int
}

// levelWaits are the times from a key to the level that it brings.
type levelWaits struct {
	mu    sync.Mutex
	waits []time.Duration
	err   error
}

func (w *levelWaits) time(ask func() error) {
	began := time.Now()
	err := ask()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waits, w.err = append(w.waits, time.Since(began)), errors.Join(w.err, err)
}

func (w *levelWaits) take() (tally, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	sorted := slices.Sorted(slices.Values(w.waits))
	w.waits = nil
	return tally{waits: sorted}, w.err
}

func (r *rusher) start(ctx context.Context) error { return r.enter(ctx, "\r", "worth") }

func (r *rusher) skip(ctx context.Context) error {
	r.skips++
	return r.expect(ctx, "Skipped,", func() error { return r.send("n") })
}

// play asks for a level every levelTime, from a first time on, and types in between.
func (r *rusher) play(ctx context.Context, due time.Time, waits *levelWaits) {
	for turn := 0; pause(ctx, min(keyInterval, time.Until(due))); turn++ {
		switch {
		case time.Now().Before(due):
			// The restart keeps a Sokoban level from being won or lost, which would change the status line.
			_ = r.send(arrowKeys[turn%len(arrowKeys)] + "r") // a connection that has failed shows in the measurement
		case r.skips < skipsARush:
			waits.time(func() error { return r.skip(ctx) })
			due = time.Now().Add(levelTime)
		default:
			r.skips, due = 0, time.Now().Add(levelTime)
			_ = r.send("qy\r")
		}
	}
}

// startRushes starts them all at the same moment, and then spreads them over the stages.
func startRushes(ctx context.Context, clients []*client, waits *levelWaits) []*rusher {
	var rushers []*rusher
	var starting sync.WaitGroup
	for _, c := range clients {
		r := &rusher{client: c}
		rushers = append(rushers, r)
		starting.Go(func() { waits.time(func() error { return r.start(ctx) }) })
	}
	starting.Wait()
	for range skipsARush {
		for i, r := range rushers {
			if r.skips < i%skipsARush {
				r.skips++
				_ = r.send("n") // as in play
			}
		}
		pause(ctx, keyInterval)
	}
	return rushers
}

// rushes measures players in peace, and then beside rushes of both games.
func (b *bench) rushes(ctx context.Context) error {
	count := b.scaled(100)
	fmt.Fprintf(b.out, "players beside %d rushes, each with a new level every %v\n", count, levelTime)
	return b.withServer(ctx, arcade, func(ctx context.Context, s *server) error {
		others, err := s.crowd(ctx, b.scaled(bystanders), playing)
		if err != nil {
			return err
		}
		clients, err := gather(count, func(i int) (*client, error) {
			return s.joinAs(ctx, newPlayer(1+i/4), page{"rush " + [...]string{"sokoban", "maze"}[i%2], "minutes"})
		})
		if err != nil {
			return err
		}
		keepTyping(ctx, others, playKeys)
		b.warmUp(ctx)
		quiet, err := s.measure(ctx, b.Time, others)
		if err != nil {
			return err
		}
		waits := new(levelWaits)
		rushers := startRushes(ctx, clients, waits)
		first, _ := waits.take() // any error stays for the next
		for i, r := range rushers {
			go r.play(ctx, time.Now().Add(levelTime/2+levelTime*time.Duration(i)/time.Duration(count)), waits)
		}
		pause(ctx, levelTime/2)
		busy, err := s.measure(ctx, b.Time, others, clients)
		next, waitErr := waits.take()
		if err := errors.Join(err, waitErr); err != nil {
			return err
		}
		fmt.Fprintf(b.out, "From Enter to the first level, when all start at once: median %s ms, most %s ms.\n",
			rounded(first.waitMillis(50)), rounded(first.waitMillis(100)))
		fmt.Fprintf(b.out, "From a key to the next level, %d times: median %s ms, p99 %s ms.\n",
			len(next.waits), rounded(next.waitMillis(50)), rounded(next.waitMillis(99)))
		before, during := rushColumn("quiet", quiet), rushColumn("rushing", busy)
		return b.report(before, during, ratio(during, before))
	})
}

func rushColumn(title string, m sample) column {
	used := []figure{{"CPU (%)", m.cpuPercent()}, {"Memory (MiB)", float64(m.end.residentKiB) / 1024}}
	return column{title, slices.Concat(used, waitFigures("Others' key to frame", m.groups[0]))}
}
