package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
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

// stopPatience is how long a server has for a clean stop.
const stopPatience = 15 * time.Second

var (
	errDied = errors.New("the server died")
	// fatalLine is how Go's runtime says why it gave up.
	fatalLine = regexp.MustCompile(`(?m)^(fatal error|panic|runtime/cgo): .*`)
)

// kind is which server to start.
type kind string

const (
	arcade kind = "arcade"
	stock  kind = "stock"
	bare   kind = "bare"
	other  kind = "other" // build of the arcade
)

// server is a process that this program has started.
type server struct {
	pid  int
	port string
	// webPort is set if it serves the web pages.
	webPort string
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

// How a server announces its ports.
var (
	sshLine = regexp.MustCompile(`ssh -p (\d+) `)
	webLine = regexp.MustCompile(`http://.*:(\d+)/`)
)

// withServer starts a server with no data and no limits, and ends it and its clients after use.
func (b *bench) withServer(ctx context.Context, k kind, use serverUse, flags ...string) error {
	cmd, err := b.serverCommand(k, flags)
	if err != nil {
		return err
	}
	return b.serve(ctx, cmd, os.Kill, use)
}

type serverUse func(context.Context, *server) error

// serve starts a server's command, and after use ends its clients and sends it a signal.
func (b *bench) serve(ctx context.Context, cmd *exec.Cmd, stop os.Signal, use serverUse) error {
	var log bytes.Buffer
	cmd.Stderr = &log
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := b.cores.startServer(cmd); err != nil {
		return fmt.Errorf("start the server: %w", err)
	}
	s := &server{pid: cmd.Process.Pid}
	lines := bufio.NewScanner(stdout)
	s.port = announced(lines, sshLine)
	if slices.Contains(cmd.Args, "--web") {
		s.webPort = announced(lines, webLine)
	}
	if s.port == "" {
		_ = cmd.Wait() // the log says more
		return fmt.Errorf("the server did not start: %s", &log)
	}

	// The clients end with the server, so that none dials a port that is no longer its own.
	ctx, cancel := context.WithCancelCause(ctx)
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		exit := cmd.Wait()
		cancel(fmt.Errorf("%w: %s", errDied, cmp.Or(fatalLine.FindString(log.String()), fmt.Sprint(exit))))
	}()
	defer func() {
		cancel(nil)
		_ = cmd.Process.Signal(stop) // it may have ended already
		defer time.AfterFunc(stopPatience, func() { _ = cmd.Process.Kill() }).Stop()
		<-exited
	}()
	if s.empty, err = s.settle(ctx); err == nil {
		err = use(ctx, s)
	}
	if err != nil && !pause(ctx, time.Second) { // a client can notice a crash first
		return context.Cause(ctx)
	}
	return err
}

// announced reads up to the line that names a port. It returns nothing if the server ends first.
func announced(lines *bufio.Scanner, line *regexp.Regexp) (port string) {
	for lines.Scan() {
		if match := line.FindStringSubmatch(lines.Text()); match != nil {
			return match[1]
		}
	}
	return ""
}

func (b *bench) serverCommand(k kind, flags []string) (*exec.Cmd, error) {
	if k == stock || k == bare {
		self, err := os.Executable()
		cmd := exec.Command(self) //nolint:noctx // serve ends it
		cmd.Env = append(os.Environ(), baselineVariable+"="+string(k))
		return cmd, err
	}
	data, err := os.MkdirTemp(b.scratch, "data")
	cmd := b.arcadeCommand(data, slices.Concat(noLimits, flags)...)
	if k == other {
		cmd.Path = b.Against
	}
	return cmd, err
}

var noLimits = []string{"--max-sessions=0", "--max-per-ip=0", "--connect-rate=0"}

func (b *bench) arcadeCommand(data string, flags ...string) *exec.Cmd {
	arguments := append([]string{"serve", "--listen", loopback + ":0", "--data", data}, flags...)
	cmd := exec.Command(b.Arcade, arguments...) //nolint:noctx // serve ends it
	// The settings of a real arcade, such as its database, must not reach this one.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ARCADE_") })
	return cmd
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
