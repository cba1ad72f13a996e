package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

// loopback is the only host that this program listens on or connects to.
const loopback = "127.0.0.1"

// kind is which server to start.
type kind string

const (
	arcade kind = "arcade"
	stock  kind = "stock"
	bare   kind = "bare"
)

// server is a process that this program has started.
type server struct {
	pid  int
	port string
	// empty is what it used before any client came.
	empty usage
}

// usage is what a process has used, up to a moment.
type usage struct {
	at                   time.Time
	cpu                  time.Duration
	residentKiB, peakKiB int
}

// coreShare returns the part of a core that was used since an earlier moment.
func (u usage) coreShare(since usage) float64 {
	return float64(u.cpu-since.cpu) / float64(u.at.Sub(since.at))
}

// sshLine is how each server announces its port.
var sshLine = regexp.MustCompile(`ssh -p (\d+) `)

// withServer starts a server with no data, and ends it and its clients after use.
func (b *bench) withServer(ctx context.Context, k kind, use func(context.Context, *server) error, flags ...string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cmd, err := b.serverCommand(ctx, k, flags)
	if err != nil {
		return err
	}
	var log bytes.Buffer
	cmd.Stderr = &log
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := b.cores.startServer(cmd); err != nil {
		return fmt.Errorf("start the %s server: %w", k, err)
	}
	end := func() {
		cancel()
		_ = cmd.Wait() // it reports the kill
	}
	defer end()

	s := &server{pid: cmd.Process.Pid}
	for lines := bufio.NewScanner(stdout); s.port == "" && lines.Scan(); {
		if match := sshLine.FindStringSubmatch(lines.Text()); match != nil {
			s.port = match[1]
		}
	}
	if s.port == "" {
		end()
		return fmt.Errorf("the %s server did not start: %s", k, &log)
	}
	if s.empty, err = s.settle(ctx); err != nil {
		return err
	}
	return use(ctx, s)
}

func (b *bench) serverCommand(ctx context.Context, k kind, flags []string) (*exec.Cmd, error) {
	// The settings of a real arcade, such as its database, must not reach this one.
	environ := slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "ARCADE_") })
	if k != arcade {
		self, err := os.Executable()
		cmd := exec.CommandContext(ctx, self)
		cmd.Env = slices.Concat(environ, []string{baselineVariable + "=" + string(k)})
		return cmd, err
	}
	data, err := os.MkdirTemp(b.scratch, "data")
	cmd := exec.CommandContext(ctx, b.Arcade, append([]string{"serve", "--listen", loopback + ":0", "--data", data}, flags...)...)
	cmd.Env = slices.Concat(environ, []string{"ARCADE_MAX_SESSIONS=0", "ARCADE_MAX_PER_IP=0", "ARCADE_CONNECT_RATE=0"})
	return cmd, err
}

// settle waits a few seconds at most for the server to finish what it is doing.
func (s *server) settle(ctx context.Context) (usage, error) {
	const step, maxSteps, quiet = 100 * time.Millisecond, 50, 0.02
	now, err := usageOf(s.pid)
	for i := 0; err == nil && i < maxSteps && pause(ctx, step); i++ {
		before := now
		if now, err = usageOf(s.pid); now.coreShare(before) < quiet {
			break
		}
	}
	return now, err
}
