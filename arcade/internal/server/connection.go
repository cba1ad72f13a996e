package server

import (
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/quota"

	"golang.org/x/time/rate"
)

// The SSH library reads all that it is sent, and would queue 2 MiB for each
// channel. So the socket itself is read at a pace that leaves typing and one
// upload alone, and at less than a terminal consumes once more than a paste is queueing.
const (
	readRate, readBurst = 16 << 10, 320 << 10
	backlogCost         = 8
	longestPaste        = 136 << 10 // with SSH's own bytes
	// bulkRate is for all connections together, when they send more than fits in one read.
	bulkRate = 2 << 20
	maxRead  = 4 << 10
)

type connectionKey struct{}

// connection is an admitted socket. It holds one of the places, which its first channel shares.
type connection struct {
	net.Conn
	owner   *connections
	address netip.Addr
	// refusal is set if it has no place, and is let in only in case it has an admin's key.
	refusal error
	closed  chan struct{}
	once    sync.Once
	// turnedAway keeps a client from gaining time by asking again.
	turnedAway atomic.Bool

	// For the one goroutine that reads.
	pace    *rate.Limiter
	spoken  bool
	backlog backlog
	share   *quota.Share

	mu       sync.Mutex
	channels int
	// unused closes the connection. It runs while there is no channel.
	unused *time.Timer
}

func (c *connection) Read(p []byte) (int, error) {
	// The library asks for more than maxRead only to get the rest of a large packet.
	if len(p) > maxPacket {
		c.Close()
		return 0, errLargePacket
	}
	n, err := c.Conn.Read(p[:min(len(p), maxRead)])
	unread, refusal := c.backlog.arrived(n, len(p) > maxRead)
	if refusal != nil {
		c.Close()
		return 0, refusal
	}
	if !c.spoken && n > 0 {
		c.spoken = true
		c.unused.Reset(c.owner.timeouts.unused)
	}
	cost := n
	if unread > longestPaste {
		cost *= backlogCost
	}
	c.wait(c.pace, cost)
	if n == maxRead {
		c.wait(c.owner.bulk, n)
	}
	return n, err
}

func (c *connection) wait(pace *rate.Limiter, bytes int) {
	if now := time.Now(); !pace.AllowN(now, bytes) {
		select {
		case <-time.After(pace.ReserveN(now, bytes).DelayFrom(now)):
		case <-c.closed:
		}
	}
}

func (c *connection) Close() error {
	c.once.Do(func() {
		close(c.closed)
		c.mu.Lock()
		c.unused.Stop()
		c.mu.Unlock()
		c.share.Close()
		c.owner.reserve.remove(c)
		c.owner.remove(c)
	})
	return c.Conn.Close()
}

// openChannel admits a channel, until closeChannel.
func (c *connection) openChannel(admin bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.channels >= maxChannels:
		return errTooManyChannels
	case c.channels == 0:
		c.owner.reserve.remove(c)
	case admin:
		c.owner.places.force(c.address)
	default:
		if err := c.owner.places.take(c.address); err != nil {
			return err
		}
	}
	c.channels++
	c.unused.Stop()
	return nil
}

func (c *connection) closeChannel() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.channels--
	if c.channels > 0 {
		c.owner.places.free(c.address)
		return
	}
	select {
	case <-c.closed:
	default:
		c.unused.Reset(c.owner.timeouts.unused)
	}
}

func (c *connection) inUse() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.channels > 0
}
