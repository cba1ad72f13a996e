// Package server is the arcade's SSH side: it lets everyone in, says who they
// proved to be, and hands each session to a handler. It knows no games.
package server

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/terminal"
)

const (
	version = "ssh-arcade"
	// handshakeTimeout leaves a person time to accept the host key and type a passphrase.
	handshakeTimeout = 60 * time.Second
	// farewellTime is how long clients get to read their goodbye.
	farewellTime = 3 * time.Second
)

// timeouts are how long a client may hold a place for nothing.
type timeouts struct {
	silence time.Duration // before its first byte
	trial   time.Duration // in the reserve
	unused  time.Duration // without screens
	idle    time.Duration // at the screens, from the last key
	write   time.Duration // without reading
}

var usualTimeouts = timeouts{
	silence: 10 * time.Second, trial: 20 * time.Second, unused: 2 * time.Minute, idle: 30 * time.Minute,
	write: 30 * time.Second,
}

// ErrClosing is the cause that ends every session's context at shutdown.
var ErrClosing = errors.New("the arcade is closing")

// Session is one shell or exec request.
type Session struct {
	// Key is the key that the client proved to hold. A guest's is empty.
	Key player.Fingerprint
	// Address is where the client connects from.
	Address netip.Addr
	// Command is the line after the host name, as the client sent it.
	Command        string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Terminal is nil if the client asked for no pty.
	Terminal *terminal.Terminal
}

// Handler serves a session and returns its exit status. The context ends when
// the channel closes, or with ErrClosing. It has to recover from its own panics.
type Handler func(context.Context, *Session) int

// Config is what a server needs.
type Config struct {
	HostKey ed25519.PrivateKey
	Handler Handler
	Limits  Limits
	// TrustedProxies have to speak the PROXY protocol.
	TrustedProxies []netip.Prefix
	// Banned returns what to tell an address that is kept out, or nil.
	Banned  func(netip.Addr) error
	Admins  Admins
	Traffic *Traffic
	// Machine is charged for input that nobody reads.
	Machine *quota.Machine
	// Now is the clock of Limits.ConnectRate.
	Now func() time.Time

	timeouts timeouts // for tests
}

// Serve accepts connections until ctx ends, then ends the sessions and returns.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	signer, err := gossh.NewSignerFromKey(config.HostKey)
	if err != nil {
		return fmt.Errorf("use the host key: %w", err)
	}
	sessions, endSessions := context.WithCancelCause(context.WithoutCancel(ctx))
	defer endSessions(ErrClosing)
	defer config.Traffic.summarize()
	connections := &connections{
		places: newPlaces(config.Limits, config.Now), traffic: config.Traffic, machine: config.Machine,
		bulk:     rate.NewLimiter(bulkRate, bulkRate),
		timeouts: cmp.Or(config.timeouts, usualTimeouts), open: map[*connection]struct{}{},
	}
	admission := &admission{config: config, life: sessions, connections: connections, refusing: make(chan struct{}, maxRefusing)}
	server, err := wish.NewServer(
		wish.WithVersion(version),
		letEveryoneIn,
		func(s *ssh.Server) error {
			s.AddHostKey(signer)
			s.HandshakeTimeout = handshakeTimeout
			s.ConnCallback = admission.admit
			s.ConnectionFailedCallback = func(net.Conn, error) { config.Traffic.count(FailedHandshake) }
			s.ChannelHandlers = map[string]ssh.ChannelHandler{"session": sessionChannels(sessions, config.Admins, config.Handler)}
			return nil
		},
	)
	if err != nil {
		return fmt.Errorf("set up the SSH server: %w", err)
	}

	stopListening := context.AfterFunc(ctx, func() { listener.Close() })
	defer stopListening()
	err = server.Serve(listener)
	endSessions(ErrClosing)
	connections.close(farewellTime)
	if ctx.Err() != nil {
		return nil // the error is that of the listener closed above
	}
	return fmt.Errorf("accept connections: %w", err)
}
