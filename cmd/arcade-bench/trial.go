package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// newcomerInterval is the wait between one newcomer's win and the next one's arrival.
const newcomerInterval = time.Second

// trial is what a load did to a server with its default limits, under the memory cap.
type trial struct {
	// calmKiB is the resident size with only the bystanders there.
	calmKiB, peakKiB int
	diskBytes        int64
	bystanders       tally
	// slowestWin is the longest that a newcomer took to connect, type a solution and see the win.
	slowestWin time.Duration
	// failure says that the server died, or that a bystander or a newcomer could not play.
	failure error
}

// verdict names the worst that happened.
func (t trial) verdict(withinBound bool) string {
	const slowMedianMillis, slowP99Millis, slowWin = 100, 1000, 10 * time.Second
	switch {
	case t.failure != nil:
		return "FAILS: " + strings.ReplaceAll(t.failure.Error(), "\n", "; ")
	case !withinBound:
		return "OVER"
	case t.bystanders.waitMillis(50) > slowMedianMillis, t.bystanders.waitMillis(99) > slowP99Millis,
		t.slowestWin > slowWin:
		return "SLOW"
	default:
		return "holds"
	}
}

// load puts clients on a server, who go on until ctx ends.
type load func(ctx context.Context, s *server, levels *community) error

// withCappedServer starts a server on a copy of the community's folder, and returns by how much the folder has grown.
func (b *bench) withCappedServer(ctx context.Context, use load) (grown int64, err error) {
	levels, err := b.stockCommunity(ctx)
	if err != nil {
		return 0, fmt.Errorf("publish the community's levels: %v", err) //nolint:errorlint // not a trial's result
	}
	data, dataErr := os.MkdirTemp(b.scratch, "data")
	levelFile, levelErr := b.hardLevelFile()
	if err := errors.Join(dataErr, levelErr); err != nil {
		return 0, err
	}
	defer os.RemoveAll(data)
	if err := os.CopyFS(data, os.DirFS(levels.data)); err != nil {
		return 0, err
	}
	before, beforeErr := folderBytes(data)
	cmd := b.arcadeCommand(data, "--levels", levelFile)
	err = b.serve(ctx, cmd, os.Interrupt, func(ctx context.Context, s *server) error {
		if b.MemoryCap > 0 {
			if err := capMemory(s.pid, b.MemoryCap); err != nil {
				return fmt.Errorf("cap the server's memory: %w", err)
			}
		}
		return use(ctx, s, levels)
	})
	after, afterErr := folderBytes(data)
	return after - before, errors.Join(err, beforeErr, afterErr)
}

// try measures a load for a length of time. The server's death is a result, and no error.
func (b *bench) try(ctx context.Context, length time.Duration, start load) (t trial, err error) {
	t.diskBytes, err = b.withCappedServer(ctx, func(ctx context.Context, s *server, levels *community) error {
		others, err := s.crowd(ctx, b.scaled(bystanders), playing)
		if err != nil {
			return err
		}
		keepTyping(ctx, others, playKeys)
		b.warmUp(ctx)
		calm, err := usageOf(s.pid)
		if err != nil {
			return err
		}
		t.calmKiB = calm.residentKiB
		stop := s.followPeak(ctx, &t.peakKiB)
		defer stop()
		if err := start(ctx, s, levels); err != nil {
			return err
		}
		_, _ = take(others) // what went before does not count
		t.slowestWin, t.failure = s.admitNewcomers(ctx, length)
		t.bystanders, err = takeWithUnanswered(others)
		if t.failure = errors.Join(t.failure, err); t.failure != nil {
			pause(ctx, time.Second) // if the cause is the server's death, that is known by then
		}
		return context.Cause(ctx)
	})
	if errors.Is(err, errDied) {
		t.failure, err = err, nil
	}
	return t, err
}

// followPeak keeps reading the server's peak memory until stop, since a process that has died has none to read.
func (s *server) followPeak(ctx context.Context, peakKiB *int) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var reader sync.WaitGroup
	reader.Go(func() {
		for live := true; live; {
			live = pause(ctx, 50*time.Millisecond)
			now, _ := usageOf(s.pid)
			*peakKiB = max(*peakKiB, now.peakKiB)
		}
	})
	return func() {
		cancel()
		reader.Wait()
	}
}

// admitNewcomers has one new player after another win classic/2, and returns the longest that it took.
func (s *server) admitNewcomers(ctx context.Context, length time.Duration) (slowest time.Duration, failure error) {
	for end := time.Now().Add(length); time.Now().Before(end) && ctx.Err() == nil; {
		began := time.Now()
		if err := s.winAsNewcomer(ctx); err != nil && failure == nil {
			failure = fmt.Errorf("a newcomer had not won after %v: %w", time.Since(began).Round(time.Second), err)
		}
		slowest = max(slowest, time.Since(began))
		pause(ctx, min(newcomerInterval, time.Until(end)))
	}
	return slowest, failure
}

func (s *server) winAsNewcomer(ctx context.Context) error {
	ctx, hangUp := context.WithTimeout(ctx, patience)
	defer hangUp()
	c, err := s.join(ctx, playing)
	if err != nil {
		return err
	}
	// The win has a rank only once it is stored.
	return c.enter(ctx, strings.Join(arrows(classicWin), ""), "Rank")
}
