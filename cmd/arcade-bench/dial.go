package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"

	gossh "golang.org/x/crypto/ssh"
)

type window struct{ columns, rows int }

var usualWindow, largestWindow = window{columns, rows}, window{320, 100}

// caller is who connects, and how.
type caller struct {
	// address numbers a loopback address: 0 is 127.0.0.1, 1 is 127.0.1.1, and so on.
	address int
	key     gossh.Signer // nil for a guest
	window  window
	narrow  bool // see narrowSocket
}

// newPlayer is a caller with a key that the server has never seen.
func newPlayer(address int) caller {
	_, key := newKey()
	return caller{address: address, key: key, window: usualWindow}
}

func newGuest(address int) caller { return caller{address: address, window: usualWindow} }

func (who caller) auth() gossh.AuthMethod {
	if who.key != nil {
		return gossh.PublicKeys(who.key)
	}
	return gossh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })
}

// wire is a TCP connection that counts what it reads, and can stop reading.
type wire struct {
	net.Conn
	read   atomic.Int64
	deafAt atomic.Int64 // a count of bytes read, or 0 for never
	closed <-chan struct{}
}

// stopReading leaves all but the next few bytes in the socket.
func (w *wire) stopReading(after int64) { w.deafAt.Store(w.read.Load() + after) }

func (w *wire) Read(p []byte) (int, error) {
	if limit := w.deafAt.Load(); limit > 0 && w.read.Load() >= limit {
		<-w.closed
	}
	n, err := w.Conn.Read(p)
	w.read.Add(int64(n))
	return n, err
}

// dial logs a caller in, who stays until ctx ends or it hangs up.
func (s *server) dial(ctx context.Context, who caller) (*client, error) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, byte(who.address>>8), byte(who.address), 1)}}
	if who.narrow {
		dialer.Control = narrowSocket
	}
	conn, err := dialer.DialContext(ctx, "tcp", loopback+":"+s.port)
	if err != nil {
		return nil, err
	}
	ctx, hangUp := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { conn.Close() })
	c := &client{hangUp: hangUp, window: who.window, wire: &wire{Conn: conn, closed: ctx.Done()}}
	link, channels, requests, err := gossh.NewClientConn(c.wire, loopback, &gossh.ClientConfig{
		User: "bench", Auth: []gossh.AuthMethod{who.auth()},
		HostKeyCallback: gossh.InsecureIgnoreHostKey(), // the server is this program's child, with a key made just now
	})
	if err != nil {
		hangUp()
		return nil, err
	}
	c.link = gossh.NewClient(link, channels, requests)
	return c, nil
}

// join connects a new player to a page.
func (s *server) join(ctx context.Context, p page) (*client, error) {
	return s.joinAs(ctx, newPlayer(0), p)
}

func (s *server) joinAs(ctx context.Context, who caller, p page) (*client, error) {
	c, err := s.dial(ctx, who)
	if err != nil {
		return nil, err
	}
	return c, c.open(ctx, p)
}

// open starts the screens.
func (c *client) open(ctx context.Context, p page) (err error) {
	if c.session, err = c.link.NewSession(); err != nil {
		return err
	}
	keys, keysErr := c.session.StdinPipe()
	screen, screenErr := c.session.StdoutPipe()
	ptyErr := c.session.RequestPty("xterm-256color", c.window.rows, c.window.columns, nil)
	if err := errors.Join(keysErr, screenErr, ptyErr); err != nil {
		return err
	}
	c.keys = keys
	return c.expect(ctx, p.shows, func() error {
		go c.watch(screen)
		return c.session.Start(p.command)
	})
}

// errRefused marks a command that the server has answered with an error.
var errRefused = errors.New("refused")

// run runs a command without a terminal, and returns what it prints.
func (c *client) run(command, stdin string) (string, error) {
	session, err := c.link.NewSession()
	if err != nil {
		return "", err
	}
	defer session.Close()
	var stderr strings.Builder
	session.Stdin, session.Stderr = strings.NewReader(stdin), &stderr
	stdout, err := session.Output(command)
	if _, answered := errors.AsType[*gossh.ExitError](err); answered {
		err = fmt.Errorf("%s: %w: %s", command, errRefused, strings.TrimSpace(stderr.String()))
	}
	return strings.TrimSpace(string(stdout)), err
}
