package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// hardLevel keeps the solver busy for as long as it is allowed. Its player starts left of a box.
//
//go:embed hard.xsb
var hardLevel []byte

// hardLevelFile writes the file that gives a server the level hard/1.
func (b *bench) hardLevelFile() (string, error) {
	path := filepath.Join(b.scratch, "hard.xsb")
	return path, os.WriteFile(path, hardLevel, 0o600)
}

// pest sets a misbehaving client going, until ctx ends.
type pest func(ctx context.Context, s *server) error

// nuisance measures the table's players in peace, and then beside misbehaving clients.
func (b *bench) nuisance(ctx context.Context) error {
	connections, typists := b.scaled(1000), b.scaled(100)
	fmt.Fprintf(b.out, "%d connections, %d of them typing, beside clients that flood, never read, and loop on hints\n", connections, typists)
	levelFile, err := b.hardLevelFile()
	if err != nil {
		return err
	}
	return b.withServer(ctx, arcade, func(ctx context.Context, s *server) error {
		clients, err := s.crowd(ctx, connections, playing)
		if err != nil {
			return err
		}
		keepTyping(ctx, clients[:typists], playKeys)
		b.warmUp(ctx)
		quiet, err := b.beside(ctx, s, clients, "quiet")
		if err != nil {
			return err
		}
		pestered, err := b.beside(ctx, s, clients, "pestered", flood, neverRead, loopOnHints)
		if err != nil {
			return err
		}
		return b.report(quiet, pestered, ratio(pestered, quiet))
	}, "--levels", levelFile)
}

func (b *bench) beside(ctx context.Context, s *server, clients []*client, title string, pests ...pest) (column, error) {
	for _, start := range pests {
		if err := start(ctx, s); err != nil {
			return column{}, err
		}
	}
	m, err := s.measure(ctx, b.Time, clients)
	if err != nil {
		return column{}, err
	}
	return column{title, slices.Concat([]figure{{"CPU (%)", m.cpuPercent()}}, waitFigures("Others' key to frame", m.groups[0]))}, nil
}

// flood sends moves as fast as the server takes them.
func flood(ctx context.Context, s *server) error {
	c, err := s.join(ctx, playing)
	if err != nil {
		return err
	}
	go func() {
		for keys := strings.Repeat(strings.Join(playKeys, ""), 100); c.send(keys) == nil; {
			continue
		}
	}()
	return nil
}

// neverRead asks for whole screens, by resizing, and leaves them in its socket.
func neverRead(ctx context.Context, s *server) error {
	c, err := s.join(ctx, playing)
	if err != nil {
		return err
	}
	c.wire.stopReading(0)
	repeat(ctx, time.Second/50, func(turn int) {
		// The server is right to hang up in the end.
		_ = c.session.WindowChange(60, 200+turn%2)
		_ = c.send(playKeys[turn%len(playKeys)])
	})
	return nil
}

// loopOnHints changes the position before each answer can come, so that none is ever cached.
func loopOnHints(ctx context.Context, s *server) error {
	c, err := s.join(ctx, page{"play hard/1", playing.shows})
	if err != nil {
		return err
	}
	const askAndAgree = "ty" // the arcade asks each time, until it has given a hint
	if err := c.enter(ctx, askAndAgree, "Looking"); err != nil {
		return err
	}
	changes := append(arrows("R"), undoKey)
	repeat(ctx, time.Second, func(turn int) { _ = c.send(changes[turn%2] + askAndAgree) })
	return nil
}
