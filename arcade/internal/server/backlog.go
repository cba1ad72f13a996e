package server

import (
	"errors"
	"sync"

	"ssh-arcade/arcade/internal/quota"
)

const (
	// maxPacket has room for the 35,000 bytes that RFC 4253 requires. The SSH
	// library would keep a buffer of 256 KiB for whoever announces that much.
	maxPacket = 36 << 10
	// queuedPackets is how many the SSH library may queue besides channels' input.
	queuedPackets = 32
	// step is the least memory that is counted.
	step = 8 << 10
)

var errLargePacket = errors.New("the client sent too large a packet")

// backlog estimates what the SSH library holds of a client's input, which it
// reads whether or not anybody takes it, and counts that as the client's memory.
type backlog struct {
	memory *quota.Hold

	mu       sync.Mutex
	channels map[*channel]*unread
	large    int // bytes that came in packets larger than a read
	held     int
}

// unread is what has come since a channel was last empty.
type unread struct {
	bytes int
	// waiting is set while the channel is empty and its reader is asking for more.
	waiting bool
	// ever is all that has come since the channel opened, up to step.
	ever int
}

func (b *backlog) add(c *channel) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.channels[c] = new(unread)
}

func (b *backlog) remove(c *channel) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.channels, c)
}

// asking notes that a channel's reader wants input.
func (b *backlog) asking(c *channel) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if u := b.channels[c]; u != nil {
		u.waiting = u.bytes == 0
	}
}

// taken notes that a channel's reader has had some bytes, and whether they were all.
func (b *backlog) taken(c *channel, bytes int, all bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if u := b.channels[c]; u != nil && all {
		u.bytes, u.waiting = 0, false
	} else if u != nil {
		u.bytes, u.waiting = max(u.bytes-bytes, 1), false
	}
}

// arrived notes bytes from the socket, and returns the most that a channel has unread.
// Its error says that there is no memory for them.
func (b *backlog) arrived(bytes int, ofLargePacket bool) (most int, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if ofLargePacket {
		b.large = min(b.large+bytes, queuedPackets*maxPacket)
	}
	for c, u := range b.channels {
		if u.ever < step && u.ever+bytes >= step { // until then, too little can be queued there to need a goroutine
			go c.guardErrorStream()
		}
		u.ever = min(u.ever+bytes, step)
		if !u.waiting {
			u.bytes += bytes
		}
		most = max(most, u.bytes)
	}
	// The smallest packets take twice their bytes in memory.
	held := (b.large + 2*most) / step * step
	if held == b.held {
		return most, nil
	}
	b.held = held
	return most, b.memory.Set(held)
}
