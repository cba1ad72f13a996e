//go:build linux

// Package deploy has no code: its tests install the packages on scratch hosts.
package deploy

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is how long a test waits for something that must happen.
const patience = time.Minute

// installPackage is a script for a scratch host.
const installPackage = "dpkg --install /dist/ssh-arcade_*_$(dpkg --print-architecture).deb"

func needVariable(t *testing.T, name string) string {
	t.Helper()
	value := os.Getenv(name)
	if value == "" {
		t.Skipf("%s is not set; .ci/run sets it", name)
	}
	return value
}

func needProgram(t *testing.T, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skipf("%s is not installed", name)
	}
}

func output(t *testing.T, name string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is missing from\n%s", part, text)
		}
	}
}

// host is a scratch root with its own processes and loopback: see testdata/boot.
// On it, "ssh admin" and "ssh arcade" each insist on the host key that they saw first.
type host struct {
	t   *testing.T
	pid int
}

func newHost(t *testing.T) *host {
	needVariable(t, "ARCADE_DIST")
	needVariable(t, "ARCADE_SSHD")
	if os.Geteuid() != 0 {
		t.Skip("only root can make a scratch host")
	}
	t.Parallel()
	var stderr bytes.Buffer
	boot := exec.CommandContext(t.Context(), "testdata/boot", t.TempDir())
	boot.Stderr = &stderr
	boot.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWNS | syscall.CLONE_NEWNET | syscall.CLONE_NEWPID,
		Pdeathsig:  syscall.SIGKILL,
	}
	stdout, _ := boot.StdoutPipe()
	if err := boot.Start(); err != nil {
		t.Fatal(err)
	}
	if line, _ := bufio.NewReader(stdout).ReadString('\n'); line != "ready\n" {
		t.Fatalf("the scratch host did not boot: %v\n%s", boot.Wait(), &stderr)
	}
	t.Cleanup(func() { _ = boot.Wait() }) // the test's context has killed it, and with it the whole host
	return &host{t, boot.Process.Pid}
}

// path names a file of the host from outside it.
func (h *host) path(name string) string { return fmt.Sprintf("/proc/%d/root%s", h.pid, name) }

func (h *host) try(script string) (string, error) {
	cmd := exec.CommandContext(h.t.Context(), "nsenter", "--target", strconv.Itoa(h.pid),
		"--mount", "--net", "--pid", "--root", "--wd", "bash", "-ec", script)
	cmd.Env = []string{"PATH=/usr/sbin:/usr/bin", "HOME=/root", "TERM=xterm"}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// run runs a script that must succeed and print all the texts.
func (h *host) run(script string, texts ...string) string {
	h.t.Helper()
	out, err := h.try(script)
	if err != nil {
		h.t.Fatalf("%s: %v\n%s", script, err, out)
	}
	wantAll(h.t, out, texts...)
	return out
}

// refuses runs a script that must fail and name a cause.
func (h *host) refuses(script, cause string) {
	h.t.Helper()
	out, err := h.try(script)
	if err == nil {
		h.t.Fatalf("%s succeeded:\n%s", script, out)
	}
	wantAll(h.t, out, cause)
}

// await runs a script until it succeeds.
func (h *host) await(script string) {
	h.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		out, err := h.try(script)
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			logs, _ := h.try("tail /var/log/*")
			h.t.Fatalf("%s: %v\n%s\n%s", script, err, out, logs)
		}
	}
}

// win plays a level on the arcade at port 23234.
func (h *host) win() {
	h.t.Helper()
	h.await("ssh -p 23234 arcade name ada")
	// With pauses, since keys that come at once count as pasted.
	h.run(`(sleep 2; for key in s s d; do printf $key; sleep 0.3; done; printf '\003') | ssh -p 23234 -tt arcade play classic/1`)
	h.remembersWin(23234)
}

// remembersWin checks the host key, the player and the score that win left.
func (h *host) remembersWin(port int) {
	h.t.Helper()
	h.await(fmt.Sprintf("ssh -p %d arcade top classic/1 | grep -E 'ada.* 3 moves'", port))
}
