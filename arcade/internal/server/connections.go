package server

import (
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/quota"

	"golang.org/x/time/rate"
)

// connections tracks every open TCP connection, from before its handshake, and
// the handlers that run on them.
type connections struct {
	places            *places
	reserve           reserve
	machine           *quota.Machine
	bulk              *rate.Limiter
	traffic           *Traffic
	timeouts          timeouts
	sockets, handlers sync.WaitGroup

	mu      sync.Mutex
	open    map[*connection]struct{}
	closing bool
}

// add takes over a socket that has a place, or else a refusal. It returns nil if the server is closing.
func (all *connections) add(conn net.Conn, address netip.Addr, refusal error) *connection {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closing {
		if refusal == nil {
			all.places.free(address)
		}
		return nil
	}
	c := &connection{Conn: conn, owner: all, address: address, closed: make(chan struct{}), pace: rate.NewLimiter(readRate, readBurst)}
	c.refusal, c.share = refusal, all.machine.Share(address)
	c.backlog.memory, c.backlog.channels = c.share.Hold(), map[*channel]*unread{}
	c.mu.Lock()
	c.unused = time.AfterFunc(all.timeouts.silence, func() { c.Close() })
	c.mu.Unlock()
	all.open[c] = struct{}{}
	all.sockets.Add(1)
	all.traffic.opened(1)
	return c
}

func (all *connections) remove(c *connection) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.open, c)
	if c.refusal == nil {
		all.places.free(c.address)
	}
	all.traffic.opened(-1)
	all.sockets.Done()
}

// enter admits a handler, unless the server is closing.
func (all *connections) enter() bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	if !all.closing {
		all.handlers.Add(1)
	}
	return !all.closing
}

func (all *connections) leave() { all.handlers.Done() }

// close gives clients with a session some time to hang up by themselves, since
// closing first can discard what they have not read. It returns when no handler runs.
func (all *connections) close(patience time.Duration) {
	all.mu.Lock()
	all.closing = true
	open := slices.Collect(maps.Keys(all.open))
	all.mu.Unlock()
	for _, c := range open {
		if !c.inUse() {
			c.Close()
		}
	}
	force := time.AfterFunc(patience, func() {
		for _, c := range open {
			c.Close()
		}
	})
	defer force.Stop()
	all.sockets.Wait()
	all.handlers.Wait()
}
