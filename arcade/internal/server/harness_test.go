package server

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/quota"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"
)

// patience is how long a test waits for something that must happen.
const patience = 20 * time.Second

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// rig is a server on loopback. Unless changed, its sessions print their address, and wait.
type rig struct {
	Config
	t    *testing.T
	addr string
	stop func()
}

func newRig(t *testing.T, change func(*Config)) *rig {
	t.Parallel()
	r := &rig{t: t, Config: Config{
		Machine: quota.NewMachine(), Admins: adminKeys{},
		HostKey: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), Traffic: NewTraffic(slog.New(slog.DiscardHandler)),
		Now: func() time.Time { return time.Unix(0, 0) }, Banned: func(netip.Addr) error { return nil }, timeouts: usualTimeouts,
		Handler: func(ctx context.Context, s *Session) int {
			fmt.Fprintln(s.Stdout, s.Address)
			<-ctx.Done()
			return 0
		},
	}}
	change(&r.Config)
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	r.addr = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- Serve(ctx, listener, r.Config) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		if <-served != nil {
			t.Error("the server failed")
		}
	})
	t.Cleanup(r.stop)
	return r
}

func unchanged(*Config) {}

// socket connects, and sends a preamble.
func (r *rig) socket(preamble string) net.Conn {
	conn := must(net.Dial("tcp", r.addr))
	r.t.Cleanup(func() { conn.Close() })
	must(io.WriteString(conn, preamble))
	return conn
}

func (r *rig) handshake(conn net.Conn, config gossh.ClientConfig) (*gossh.Client, error) {
	config.HostKeyCallback = gossh.FixedHostKey(must(gossh.NewPublicKey(r.HostKey.Public())))
	if config.Auth == nil {
		config.Auth = append(config.Auth, gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil }))
	}
	c, channels, requests, err := gossh.NewClientConn(conn, r.addr, &config)
	if err != nil {
		return nil, err
	}
	return gossh.NewClient(c, channels, requests), nil
}

func (r *rig) try(preamble string) (*gossh.Client, error) {
	return r.handshake(r.socket(preamble), gossh.ClientConfig{})
}

func (r *rig) dial() *gossh.Client { return must(r.try("")) }

// shell starts a session, and returns it with the first word that it prints.
func shell(client *gossh.Client, pty bool) (session *gossh.Session, word string) {
	session = must(client.NewSession())
	out := must(session.StdoutPipe())
	if pty {
		must(0, session.RequestPty("xterm", 24, 80, nil))
	}
	must(0, session.Shell())
	must(fmt.Fscan(out, &word))
	return session, word
}

func (r *rig) awaitOpen(connections int) {
	r.t.Helper()
	eventually(r.t, fmt.Sprint(connections, " open connections"), func() bool { return r.Traffic.Open() == connections })
}
