package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	columns, rows = 80, 24
	// patience is how long a client waits for a screen that has to come.
	patience = 60 * time.Second
	// dialers is how many handshakes are under way at once.
	dialers = 8
)

// page is a command, and a word that shows once it has worked. It is one word,
// since a server may skip over spaces.
type page struct{ command, shows string }

var playing = page{"play classic/2", "Moves"}

// client is a player at a terminal. It does not emulate the terminal:
// whatever arrives after a key counts as the frame for that key.
type client struct {
	keys   io.Writer
	hangUp func()
	window window
	typed  atomic.Int64 // by keepTyping
	// These are nil for OpenSSH.
	wire    *wire
	link    *gossh.Client
	session *gossh.Session

	mu      sync.Mutex
	awaited []byte        // a word that has not come yet
	came    chan struct{} // closed when it has, or no longer can
	tail    []byte        // what it may have begun in
	asked   time.Time     // of the oldest key without an answer
	tally   tally
	gone    bool
}

// gather calls join for each of a number of clients, a few at a time.
func gather(count int, join func(i int) (*client, error)) ([]*client, error) {
	var (
		clients = make([]*client, count)
		errs    = make([]error, dialers)
		workers sync.WaitGroup
	)
	for worker := range dialers {
		workers.Go(func() {
			for i := worker; i < count && errs[worker] == nil; i += dialers {
				clients[i], errs[worker] = join(i)
			}
		})
	}
	workers.Wait()
	for _, err := range errs {
		if err != nil {
			return nil, err
		}
	}
	return clients, nil
}

// crowd connects a number of players to the same page.
func (s *server) crowd(ctx context.Context, count int, p page) ([]*client, error) {
	return gather(count, func(int) (*client, error) { return s.join(ctx, p) })
}

// expect does something, and waits for the word that it brings.
func (c *client) expect(ctx context.Context, word string, cause func() error) error {
	came := make(chan struct{})
	c.mu.Lock()
	c.awaited, c.came, c.tail = []byte(word), came, nil
	c.mu.Unlock()
	if err := cause(); err != nil {
		return err
	}
	select {
	case <-came:
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.awaited != nil {
			return fmt.Errorf("a session ended before it showed %q", word)
		}
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(patience):
		return fmt.Errorf("a client waited in vain for %q", word)
	}
}

// enter types keys, and waits for the word that they bring. It keeps asking for
// the whole screen, since a frame leaves out the letters that are already in place.
func (c *client) enter(ctx context.Context, keys, word string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return c.expect(ctx, word, func() error {
		err := c.send(keys)
		repeat(ctx, time.Second, func(int) { _ = c.resize(c.window) })
		return err
	})
}

func (c *client) send(keys string) error {
	_, err := io.WriteString(c.keys, keys)
	return err
}

func (c *client) resize(w window) error { return c.session.WindowChange(w.rows, w.columns) }

func (c *client) rename(name string) error {
	_, err := c.run("name "+name, "")
	return err
}

// startWatch starts timing the wait for the next frame. A wait that is under
// way goes on, so that a stall counts in full.
func (c *client) startWatch(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tally.keys++; c.asked.IsZero() {
		c.asked = now
	}
}

// watch reads the screen until the connection ends.
func (c *client) watch(screen io.Reader) {
	buffer := make([]byte, 8<<10)
	for {
		n, err := screen.Read(buffer)
		if err != nil {
			break
		}
		c.see(buffer[:n], time.Now())
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.gone = true; c.awaited != nil {
		close(c.came)
	}
}

func (c *client) see(frame []byte, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tally.frames++; !c.asked.IsZero() {
		c.tally.waits, c.asked = append(c.tally.waits, now.Sub(c.asked)), time.Time{}
	}
	if c.awaited == nil {
		return
	}
	if c.tail = append(c.tail, frame...); bytes.Contains(c.tail, c.awaited) {
		c.awaited, c.tail = nil, nil
		close(c.came)
	} else {
		c.tail = c.tail[max(len(c.tail)-len(c.awaited), 0):]
	}
}
