package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// cores says where the servers and the clients run. They are the same on a machine with one.
type cores struct{ server, clients int }

// claimCores chooses the cores, and moves this process to that of the clients.
func claimCores() (cores, error) {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return cores{}, fmt.Errorf("list the cores: %w", err)
	}
	var usable []int
	for core := 0; len(usable) < allowed.Count(); core++ {
		if allowed.IsSet(core) {
			usable = append(usable, core)
		}
	}
	c := cores{server: usable[0], clients: usable[len(usable)-1]}
	runtime.GOMAXPROCS(1)
	threads, err := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		_ = pin(id, c.clients) // fails only for a thread that has ended
	}
	return c, err
}

func pin(thread, core int) error {
	var only unix.CPUSet
	only.Set(core)
	return unix.SchedSetaffinity(thread, &only)
}

// startServer starts a process on the server's core, which it inherits from this thread.
func (c cores) startServer(cmd *exec.Cmd) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := pin(0, c.server); err != nil {
		return fmt.Errorf("move to core %d: %w", c.server, err)
	}
	defer pin(0, c.clients) //nolint:errcheck // the thread has just come from there
	return cmd.Start()
}

func usageOf(pid int) (usage, error) {
	// This is the clock that clock_getcpuclockid returns. /proc counts only whole ticks.
	var cpu unix.Timespec
	if err := unix.ClockGettime(int32(^pid<<3|2), &cpu); err != nil {
		return usage{}, fmt.Errorf("read the server's CPU time: %w", err)
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return usage{}, fmt.Errorf("read the server's memory: %w", err)
	}
	field := func(name string) (kib int) {
		_, rest, _ := strings.Cut(string(status), "\n"+name+":")
		_, _ = fmt.Sscan(rest, &kib) // a process that has ended has none
		return kib
	}
	return usage{at: time.Now(), cpu: time.Duration(cpu.Nano()), residentKiB: field("VmRSS"), peakKiB: field("VmHWM")}, nil
}

// capMemory has the kernel refuse a process more private, writable memory. Go's runtime then stops with an error.
func capMemory(pid, mib int) error {
	limit := uint64(mib) << 20
	return unix.Prlimit(pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit}, nil)
}

// narrowSocket gives a socket the small segments and window of a poor line. On
// loopback the kernel would otherwise buffer megabytes, and no write would ever wait.
func narrowSocket(_, _ string, socket syscall.RawConn) (err error) {
	controlErr := socket.Control(func(fd uintptr) {
		err = errors.Join(
			unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_MAXSEG, 536),
			unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_RCVBUF, 8<<10),
		)
	})
	return errors.Join(controlErr, err)
}
