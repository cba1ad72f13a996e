package main

import (
	"crypto/ed25519"
	"fmt"
	"io"
	"net"
	"os"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
)

// baselineVariable turns this program into a baseline server, so that each is
// measured in a process of its own.
const baselineVariable = "ARCADE_BENCH_BASELINE"

func serveBaselineIfAsked() {
	if k := os.Getenv(baselineVariable); k != "" {
		fmt.Fprintln(os.Stderr, serveBaseline(kind(k)))
		os.Exit(1)
	}
}

// serveBaseline returns only if it fails.
func serveBaseline(k kind) (err error) {
	middleware := echo
	if k == stock {
		if middleware, err = stockMiddleware(); err != nil {
			return err
		}
	}
	_, hostKey := newKey()
	server, err := wish.NewServer(
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithMiddleware(middleware),
		func(s *ssh.Server) error {
			s.AddHostKey(hostKey)
			return nil
		})
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", loopback+":0")
	if err != nil {
		return err
	}
	fmt.Printf("ssh -p %d %s\n", listener.Addr().(*net.TCPAddr).Port, loopback)
	return server.Serve(listener)
}

// echo is the least that any SSH game can do: greet, and answer each key.
func echo(ssh.Handler) ssh.Handler {
	return func(s ssh.Session) {
		if _, err := io.WriteString(s, playing.shows); err == nil {
			_, _ = io.CopyBuffer(s, s, make([]byte, 128)) // ends when the client goes
		}
	}
}

func newKey() (ed25519.PrivateKey, gossh.Signer) {
	_, key, _ := ed25519.GenerateKey(nil)    // the default source of randomness cannot fail
	signer, _ := gossh.NewSignerFromKey(key) // fails only for an unknown type of key
	return key, signer
}
