// Package yield lets long work give way to keys.
//
// Go looks at the network when it has nothing else to run, or else every 10 ms.
// On a server with one core, a search would hold every key back for that long,
// and runtime.Gosched does not help, since the search remains runnable.
package yield

import (
	"os"
	"runtime"
	"sync"
)

// pipe is written to and then waited on, which makes Go poll the network.
// One that the pool drops is closed by the garbage collector.
type pipe struct {
	read, write *os.File
	token       [1]byte
}

var pipes sync.Pool

// ToNetwork returns once everything that was runnable has had a turn, along with
// whatever has arrived on the network. With neither, it takes a few microseconds.
func ToNetwork() {
	p, pooled := pipes.Get().(*pipe)
	if !pooled {
		read, write, err := os.Pipe()
		if err != nil {
			runtime.Gosched()
			return
		}
		p = &pipe{read: read, write: write}
	}
	if p.waitForPoll() {
		pipes.Put(p)
	}
	runtime.Gosched() // to go behind the others that the same poll has woken
}

// waitForPoll reports whether the pipe is fit to be used again.
func (p *pipe) waitForPoll() bool {
	raw, err := p.read.SyscallConn()
	if err != nil {
		return false
	}
	written := false
	// Declining to read parks this goroutine until the poller sees the token.
	// Where pipes cannot be polled it is an error, and only Gosched is left.
	_ = raw.Read(func(uintptr) (done bool) {
		if written {
			return true
		}
		_, err = p.write.Write(p.token[:])
		written = err == nil
		return !written
	})
	if written {
		_, err = p.read.Read(p.token[:])
	}
	return written && err == nil
}
