package server

import (
	"maps"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
)

// connections tracks every open TCP connection, from before its handshake, and
// the handlers that run on them.
type connections struct {
	sockets, handlers sync.WaitGroup

	mu      sync.Mutex
	open    map[*connection]struct{}
	closing bool
}

func newConnections() *connections { return &connections{open: map[*connection]struct{}{}} }

type connectionKey struct{}

type connection struct {
	net.Conn
	owner    *connections
	channels atomic.Int32
}

func (all *connections) admit(ctx ssh.Context, conn net.Conn) net.Conn {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closing {
		return nil
	}
	c := &connection{Conn: conn, owner: all}
	all.open[c] = struct{}{}
	all.sockets.Add(1)
	ctx.SetValue(connectionKey{}, c)
	return c
}

func (c *connection) Close() error {
	c.owner.mu.Lock()
	if _, open := c.owner.open[c]; open {
		delete(c.owner.open, c)
		c.owner.sockets.Done()
	}
	c.owner.mu.Unlock()
	return c.Conn.Close()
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
		if c.channels.Load() == 0 {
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
