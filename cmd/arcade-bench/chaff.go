package main

import (
	"context"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	gossh "golang.org/x/crypto/ssh"
)

// chaff measures OpenSSH clients with and without the false keystrokes that
// they send, since 9.5, to hide the timing of the true ones.
func (b *bench) chaff(ctx context.Context) error {
	if exec.CommandContext(ctx, b.SSH, "-G", "-F", "none", "-o", "ObscureKeystrokeTiming=yes", loopback).Run() != nil {
		_, err := fmt.Fprintf(b.out, "skipped, since %s is not OpenSSH 9.5 or later; name one with --ssh\n", b.SSH)
		return err
	}
	version, _ := exec.CommandContext(ctx, b.SSH, "-V").CombinedOutput() // it has just run
	count := b.scaled(50)
	fmt.Fprintf(b.out, "%d clients typing, with %s", count, version)
	var columns []column
	for _, run := range []struct {
		title, obscure string
		kind           kind
	}{{"arcade, no chaff", "no", arcade}, {"arcade", "yes", arcade}, {"bare", "yes", bare}} {
		err := b.withServer(ctx, run.kind, func(ctx context.Context, s *server) error {
			clients, err := gather(count, func(int) (*client, error) { return b.joinWithOpenSSH(ctx, s, run.obscure) })
			if err != nil {
				return err
			}
			keepTyping(ctx, clients, playKeys)
			b.warmUp(ctx)
			m, err := s.measure(ctx, b.Time, clients)
			if err != nil {
				return err
			}
			columns = append(columns, column{run.title, slices.Concat(
				[]figure{{"CPU per key (µs)", m.cpuMicrosPer(m.groups[0].keys)}}, waitFigures("Key to frame", m.groups[0]))})
			return nil
		})
		if err != nil {
			return err
		}
	}
	return b.report(append(columns, ratio(columns[1], columns[2]))...)
}

// joinWithOpenSSH connects a new player, using none of the user's own settings or keys.
func (b *bench) joinWithOpenSSH(ctx context.Context, s *server, obscure string) (*client, error) {
	identity, err := b.writeIdentity()
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, b.SSH, "-tt", "-F", "none", "-i", identity, "-p", s.port,
		"-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "BatchMode=yes", "-o", "StrictHostKeyChecking=accept-new",
		"-o", "UserKnownHostsFile="+identity+".hosts", "-o", "ObscureKeystrokeTiming="+obscure, "bench@"+loopback, playing.command)
	cmd.Env = append(os.Environ(), "TERM=xterm-256color")
	keys, keysErr := cmd.StdinPipe()
	screen, screenErr := cmd.StdoutPipe()
	if err := errors.Join(keysErr, screenErr); err != nil {
		return nil, err
	}
	c := &client{keys: keys}
	return c, c.expect(ctx, playing.shows, func() error {
		if err := cmd.Start(); err != nil {
			return err
		}
		go func() {
			c.watch(screen)
			_ = cmd.Wait() // it reports the kill
		}()
		return nil
	})
}

func (b *bench) writeIdentity() (path string, err error) {
	key, _ := newKey()
	block, err := gossh.MarshalPrivateKey(key, "")
	if err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp(b.scratch, "client")
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, "key")
	return path, os.WriteFile(path, pem.EncodeToMemory(block), 0o600)
}
