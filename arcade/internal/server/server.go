// Package server is the arcade's SSH side: it lets everyone in, says who they
// proved to be, and hands each session to a handler. It knows no games.
package server

import (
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

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/terminal"
)

const (
	// handshakeTimeout leaves a person time to accept the host key and type a passphrase.
	handshakeTimeout = 60 * time.Second
	idleTimeout      = 30 * time.Minute
	// farewellTime is how long clients get to read their goodbye.
	farewellTime = 3 * time.Second
)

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
// the channel closes, or with ErrClosing.
type Handler func(context.Context, Session) int

// Serve accepts connections until ctx ends, then ends the sessions and returns.
func Serve(ctx context.Context, listener net.Listener, hostKey ed25519.PrivateKey, handler Handler) error {
	signer, err := gossh.NewSignerFromKey(hostKey)
	if err != nil {
		return fmt.Errorf("use the host key: %w", err)
	}
	sessions, endSessions := context.WithCancelCause(context.WithoutCancel(ctx))
	defer endSessions(ErrClosing)
	connections := newConnections()
	server, err := wish.NewServer(
		wish.WithVersion("ssh-arcade"),
		// Any key is an account. A client without one falls through to
		// keyboard-interactive, which asks it nothing.
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		wish.WithMiddleware(middleware(handler)),
		func(s *ssh.Server) error {
			s.AddHostKey(signer)
			s.HandshakeTimeout = handshakeTimeout
			s.ConnCallback = connections.admit
			s.ChannelHandlers = map[string]ssh.ChannelHandler{"session": sessionChannels(sessions)}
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

func middleware(handler Handler) wish.Middleware {
	return func(ssh.Handler) ssh.Handler {
		return func(s ssh.Session) {
			c := s.Context().Value(channelKey{}).(*channel)
			if !c.connection.owner.enter() {
				return
			}
			defer c.connection.owner.leave()
			session := Session{
				Command: s.RawCommand(), Stdin: c,
				Stdout: c.timed(s), Stderr: c.timed(s.Stderr()),
			}
			if from, ok := s.RemoteAddr().(*net.TCPAddr); ok {
				session.Address = from.AddrPort().Addr().Unmap()
			}
			// Only this is proof. The authentication callback also sees keys that are merely offered.
			if key := s.PublicKey(); key != nil {
				session.Key = fingerprint(key)
			}
			if pty, _, ok := s.Pty(); ok {
				session.Terminal = &terminal.Terminal{
					In: c, Out: c.timed(c.Channel), Window: c.window, IdleTimeout: idleTimeout,
					Colors: terminal.ColorsOf(append(s.Environ(), "TERM="+pty.Term)),
				}
			}
			_ = s.Exit(handler(c.ctx, session)) // fails only if the client has gone
		}
	}
}

// fingerprint looks through a certificate to its key, which outlives it.
func fingerprint(key gossh.PublicKey) player.Fingerprint {
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key
	}
	return player.Fingerprint(gossh.FingerprintSHA256(key))
}
