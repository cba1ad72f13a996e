//go:build linux

package main

import (
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestKillsUnderLoadLoseNoAcceptedRun(t *testing.T) {
	kills, home, random := 100, t.TempDir(), rand.New(rand.NewPCG(1, 1))
	if testing.Short() {
		kills = 5
	}
	players := crowd{accepted: map[string][]string{}}
	for range kills {
		server, port := serve(t, home, unlimited...)
		before, stop := players.count(), players.play(t, port)
		eventually(t, "the load to begin", func() bool { return players.count() > before })
		time.Sleep(time.Duration(random.Int64N(int64(80 * time.Millisecond))))
		must(0, server.Process.Kill())
		_ = server.Wait()
		stop()
	}
	_, port := serve(t, home, unlimited...)
	players.isWhole(t, port)
}

func TestPlayGoesOnWhileNoFileCanBeWritten(t *testing.T) {
	need(t, "ssh")
	home := t.TempDir()
	server, port := serve(t, home)
	limitFiles := func(size uint64) {
		must(0, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	limitFiles(0)
	player := startOnTerminal(t, openSSH(t, home, port, "none", "-t", "play", "classic/2")).sees("Moves 0").run(hardRoute).
		sees("YOU WIN").sees("Saving is delayed")
	startOnTerminal(t, openSSH(t, home, port, "none", "-t", "play", "maze/1")).sees("maze/1").send("\r").sees("tab run")
	limitFiles(unix.RLIM_INFINITY)
	player.sees("#1 of 1")
	must(0, server.Process.Kill())
	_ = server.Wait()

	_, port = serve(t, home)
	if top := must(ask(t.Context(), port, "ada", "top classic/2", "")); !strings.Contains(top, "41 moves") {
		t.Errorf("after the disk came back:\n%s", top)
	}
}

func TestSIGTERMSavesPositionsAndWaitsForNoClient(t *testing.T) {
	need(t, "ssh", "ssh-keygen")
	home := t.TempDir()
	key := newKey(t, home, "ada")
	server, port := serve(t, home)
	_, hangUp, err := open(t.Context(), port, "stubborn")
	must(0, err)
	defer hangUp()
	ada := startOnTerminal(t, openSSH(t, home, port, key, "-t", "play", "classic/2")).sees("Moves 0").send(keysFor(hardRoute[:9])).sees("Moves 9 ")
	must(0, server.Process.Signal(syscall.SIGTERM))
	ada.sees("Goodbye").endsCleanly()
	if err := server.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v", err)
	}
	_, port = serve(t, home)
	startOnTerminal(t, openSSH(t, home, port, key, "-t", "play", "classic/2")).sees("Moves 9 ")
}
