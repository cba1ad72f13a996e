//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	// asProgram makes the test binary be the arcade, so that it can be killed.
	asProgram = "ARCADE_TEST_AS_PROGRAM"
	hardRoute = "ruuLLLulDrrrrddlUruLLLddllluurRDrdLuuurDD"
)

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func keysFor(route string) string {
	return strings.NewReplacer("l", "a", "u", "w", "r", "d", "d", "s").Replace(strings.ToLower(route))
}

func program(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

// serve starts a server process on a free loopback port, with no set-up but a home folder.
func serve(t *testing.T, home string, flags ...string) (server *exec.Cmd, port string) {
	server = program(t, append([]string{"serve"}, flags...)...)
	server.Env = append(server.Env, "XDG_STATE_HOME="+home, "ARCADE_LISTEN=127.0.0.1:0")
	stdout, _ := server.StdoutPipe()
	var log bytes.Buffer
	server.Stderr = &log
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Wait() // the test's context has killed it by then
		if t.Failed() {
			t.Log(log.String())
		}
	})
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if found := regexp.MustCompile(`ssh -p (\d+) localhost`).FindStringSubmatch(lines.Text()); found != nil {
			return server, found[1]
		}
	}
	t.Fatal("the server printed no ssh line")
	return nil, ""
}

// onTerminal is a process on a pty, seen through an emulator.
type onTerminal struct {
	t        *testing.T
	cmd      *exec.Cmd
	pty      *os.File
	mu       sync.Mutex
	emulator *vt.Emulator
}

// newEmulator returns a terminal that does not report its cursor, as the report would wait for a reader.
func newEmulator() *vt.Emulator {
	emulator := vt.NewEmulator(80, 24)
	emulator.RegisterCsiHandler('n', func(ansi.Params) bool { return true })
	return emulator
}

func startOnTerminal(t *testing.T, cmd *exec.Cmd) *onTerminal {
	cmd.Env = append(cmd.Environ(), "TERM=xterm-256color", "LC_ALL=C.UTF-8")
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	o := &onTerminal{t: t, cmd: cmd, pty: file, emulator: newEmulator()}
	t.Cleanup(func() { _, _ = cmd.Wait(), file.Close() })
	go io.Copy(o, file) //nolint:errcheck // ends with an error when the process does
	return o
}

func (o *onTerminal) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.emulator.Write(p)
}

func (o *onTerminal) await(what string, holds func(*vt.Emulator) bool) *onTerminal {
	o.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		o.mu.Lock()
		screen, held := o.emulator.String(), holds(o.emulator)
		o.mu.Unlock()
		if held {
			return o
		}
		if time.Now().After(deadline) {
			o.t.Fatalf("waited in vain for %s:\n%s", what, screen)
		}
	}
}

func (o *onTerminal) sees(text string) *onTerminal {
	o.t.Helper()
	return o.await(text, func(e *vt.Emulator) bool { return strings.Contains(e.String(), text) })
}

func (o *onTerminal) send(keys string) *onTerminal {
	if _, err := o.pty.WriteString(keys); err != nil {
		o.t.Fatal(err)
	}
	return o
}

func (o *onTerminal) endsCleanly() {
	o.t.Helper()
	if err := o.cmd.Wait(); err != nil {
		o.t.Errorf("%s: %v", o.cmd.Path, err)
	}
	o.await("a restored terminal", func(e *vt.Emulator) bool { return !e.IsAltScreen() && !e.CursorHidden() })
}

func need(t *testing.T, programs ...string) {
	for _, name := range programs {
		if _, err := exec.LookPath(name); err != nil {
			t.Skipf("%s is not installed", name)
		}
	}
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, out)
	}
	return string(out)
}

func newKey(t *testing.T, home, name string) (path string) {
	path = filepath.Join(home, name)
	output(t, exec.CommandContext(t.Context(), "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path))
	return path
}

// openSSH returns a client that ignores the user's own keys and settings, and
// insists on the host key that it saw first.
func openSSH(t *testing.T, home, port, key string, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), "ssh", append([]string{
		"-F", os.DevNull, "-p", port, "-o", "IdentityAgent=none", "-o", "IdentityFile=" + key, "-o", "LogLevel=ERROR",
		"-o", "HostKeyAlias=arcade", "-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=" + filepath.Join(home, "known"),
		"127.0.0.1",
	}, args...)...)
}

func TestOpenSSHWinsAndKill9LosesNothing(t *testing.T) {
	need(t, "ssh", "ssh-keygen")
	home := t.TempDir()
	key := newKey(t, home, "id")
	server, port := serve(t, home)
	output(t, openSSH(t, home, port, key, "name", "ada"))
	startOnTerminal(t, openSSH(t, home, port, "none", "-t", "play", "classic/2")).sees("Moves 0").run(hardRoute).sees("YOU WIN")
	startOnTerminal(t, openSSH(t, home, port, key, "-t", "play", "classic/2")).sees("Moves 0").run(hardRoute).sees("#1 of 2")
	if err := server.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = server.Wait()

	server, port = serve(t, home)
	if top := output(t, openSSH(t, home, port, key, "top", "classic/2")); !regexp.MustCompile(`(?s)\(guest\) +41 moves.*ada +41 moves`).MatchString(top) {
		t.Errorf("after kill -9:\n%s", top)
	}
	client := startOnTerminal(t, openSSH(t, home, port, key)).sees("Welcome, ada")
	if err := server.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	client.sees("The arcade is closing").endsCleanly()
	if err := server.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v", err)
	}
}

func TestLocalPlayKeepsScoresAndFollowsTheWindow(t *testing.T) {
	data := t.TempDir()
	startOnTerminal(t, program(t, "play", "classic/1", "--data", data)).sees("Moves 0").run("ddr").sees("YOU WIN").send("\x03").endsCleanly()

	again := startOnTerminal(t, program(t, "play", "--data", data)).sees(" 1/")
	if err := pty.Setsize(again.pty, &pty.Winsize{Cols: 40, Rows: 10}); err != nil {
		t.Fatal(err)
	}
	if err := again.sees("too small").cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	again.endsCleanly()
}

func TestALocalFileIsEditedAndSaved(t *testing.T) {
	path := writeTemp(t, "mine.txt", "#####\n#M#G#\n#####\n")
	startOnTerminal(t, program(t, "play", path, "--data", t.TempDir())).sees("no way there yet").
		send("ed x\r").sees("Saved in").send("\x03").endsCleanly()
	if saved, _ := os.ReadFile(path); string(saved) != "#####\n#M.G#\n#####\n" {
		t.Errorf("the file is\n%s", saved)
	}
}
