package server

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/terminal"
)

const brief = 20 * time.Millisecond

func TestASilentClientIsDropped(t *testing.T) {
	r := newRig(t, func(c *Config) { c.timeouts.silence = brief })
	conn := r.socket("")
	must(0, conn.SetReadDeadline(time.Now().Add(patience)))
	if got, err := io.ReadAll(conn); err != nil || len(got) > len("SSH-2.0-ssh-arcade\r\n") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestOnlyScreensHoldAPlaceForLong(t *testing.T) {
	r := newRig(t, func(c *Config) { c.timeouts.unused = time.Second })
	playing := r.dial()
	shell(playing, true)
	r.socket("SSH-2.0-stalled\r\n")
	r.dial()               // no channel
	shell(r.dial(), false) // a command that never ends
	spare := r.dial()
	shell(spare, true)
	must(spare.NewSession()) // a channel that never starts
	r.awaitOpen(1)
	if _, word := shell(playing, true); word == "" {
		t.Error("the player was dropped")
	}
}

func TestAClosedChannelEndsItsSessionThoughTheConnectionStays(t *testing.T) {
	var running atomic.Int32
	r := newRig(t, func(c *Config) {
		usual := c.Handler
		c.Handler = func(ctx context.Context, s *Session) int {
			running.Add(1)
			defer running.Add(-1)
			return usual(ctx, s)
		}
	})
	client := r.dial()
	for range 3 {
		session, _ := shell(client, true)
		session.Close()
		eventually(t, "the session to end", func() bool { return running.Load() == 0 })
	}
}

func TestACommandThatComesTooLateForShutdownFails(t *testing.T) {
	r := newRig(t, unchanged)
	idle, client := r.dial(), r.dial()
	session := must(client.NewSession())
	go r.stop()
	_ = idle.Wait() // it is hung up on once the server is closing
	said, err := session.CombinedOutput("whoami")
	client.Close()
	if exit, failed := errors.AsType[*gossh.ExitError](err); !failed || exit.ExitStatus() != 255 {
		t.Errorf("the command ended with %v", err)
	}
	if !strings.Contains(string(said), ErrClosing.Error()) {
		t.Errorf("the command said %q", said)
	}
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	r := newRig(t, func(c *Config) {
		c.timeouts.write = 10 * brief
		c.Handler = func(_ context.Context, s *Session) int {
			for {
				if _, err := io.WriteString(s.Stdout, strings.Repeat("x ", 1<<14)); err != nil {
					return 1
				}
			}
		}
	})
	shell(r.dial(), true)
	r.awaitOpen(0)
}

func TestChannelsAndEnvironmentAreCapped(t *testing.T) {
	client, opened := newRig(t, unchanged).dial(), 0
	var session *gossh.Session
	for range 200 {
		if s, err := client.NewSession(); err == nil {
			session, opened = s, opened+1
		}
	}
	kept := 0
	for i := range 50 {
		if value := strings.Repeat("v", 1000); session.Setenv(fmt.Sprint("N", i), value) == nil {
			kept += len(value)
		}
	}
	if opened != maxChannels || kept == 0 || kept > maxEnvBytes {
		t.Errorf("%d channels, %d bytes of environment", opened, kept)
	}
}

func TestResizesBeforeTheShellBlockNothing(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Handler = func(context.Context, *Session) int { return 0 } })
	session := must(r.dial().NewSession())
	must(0, session.RequestPty("xterm", 24, 80, nil))
	for size := range 100 {
		must(0, session.WindowChange(size, size))
	}
	if err := session.Run(""); err != nil {
		t.Error(err)
	}
}

func TestOnlyTheArcadeIsReachable(t *testing.T) {
	r := newRig(t, unchanged)
	client := r.dial()
	session := must(client.NewSession())
	if _, err := client.Dial("tcp", r.addr); err == nil {
		t.Error("a port was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was forwarded back")
	}
	if _, err := client.ListenUnix(t.TempDir() + "/socket"); err == nil {
		t.Error("a socket was forwarded back")
	}
	if session.RequestSubsystem("sftp") == nil {
		t.Error("a subsystem started")
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req"} {
		if must(session.SendRequest(request, true, nil)) {
			t.Errorf("%s was granted", request)
		}
	}
}

func TestOldAlgorithmsAreRefused(t *testing.T) {
	r := newRig(t, unchanged)
	signer := must(gossh.NewSignerFromKey(must(rsa.GenerateKey(rand.Reader, 2048)))).(gossh.AlgorithmSigner)
	old, ctr := gossh.InsecureAlgorithms(), []string{gossh.CipherAES128CTR}
	for name, config := range map[string]gossh.ClientConfig{
		"key exchange": {Config: gossh.Config{KeyExchanges: append(old.KeyExchanges, gossh.KeyExchangeDH14SHA256, gossh.KeyExchangeDHGEXSHA256)}},
		"cipher":       {Config: gossh.Config{Ciphers: old.Ciphers}},
		"MAC":          {Config: gossh.Config{Ciphers: ctr, MACs: append(old.MACs, gossh.HMACSHA1)}},
		"signature":    {Auth: []gossh.AuthMethod{gossh.PublicKeys(must(gossh.NewSignerWithAlgorithms(signer, []string{gossh.KeyAlgoRSA})))}},
	} {
		if _, err := r.handshake(r.socket(""), config); err == nil {
			t.Errorf("an old %s was accepted", name)
		}
	}
	must(r.handshake(r.socket(""), gossh.ClientConfig{Config: gossh.Config{Ciphers: ctr}, Auth: []gossh.AuthMethod{gossh.PublicKeys(signer)}}))
}

func TestAFloodIsLeftInTheSocket(t *testing.T) {
	var read atomic.Int64
	r := newRig(t, func(c *Config) {
		c.Handler = func(_ context.Context, s *Session) int {
			for buffer := make([]byte, 1<<20); ; {
				n, err := s.Stdin.Read(buffer)
				read.Add(int64(n))
				if err != nil {
					return 0
				}
			}
		}
	})
	began, client := time.Now(), r.dial()
	session := must(client.NewSession())
	session.Stdin = strings.NewReader(strings.Repeat("a", 4<<20))
	must(0, session.Shell())
	eventually(t, "more than the burst", func() bool { return read.Load() > readBurst })
	time.Sleep(5 * brief)
	// However slow the machine, this only gets looser.
	if got, allowed := read.Load(), readBurst+maxRead+int64(time.Since(began).Seconds()*readRate); got > allowed {
		t.Errorf("read %d bytes, where %d are allowed", got, allowed)
	}
	client.Close()
	_ = session.Wait() // for the goroutine that sends
}

// clock is a screen that never stops changing.
type clock struct{ ticks int }

func (c *clock) Init(func(tea.Msg)) tea.Cmd { return c.Update(nil) }
func (c *clock) Update(tea.Msg) tea.Cmd {
	c.ticks++
	return tea.Tick(time.Millisecond, func(now time.Time) tea.Msg { return now })
}
func (c *clock) Draw(on canvas.Canvas) { on.Text(0, 0, fmt.Sprint(c.ticks), canvas.Style{}) }
func (*clock) Busy() bool              { return false }
func (*clock) WantsMouse() bool        { return false }

func TestNeitherAClockNorKeepalivesPutOffIdleness(t *testing.T) {
	var idled atomic.Bool
	r := newRig(t, func(c *Config) {
		c.timeouts.idle = 5 * brief
		c.Handler = func(ctx context.Context, s *Session) int {
			idled.Store(errors.Is(terminal.Run(ctx, s.Terminal, &clock{}, quota.Unlimited()), terminal.ErrIdle))
			return 0
		}
	})
	client := r.dial()
	session := must(client.NewSession())
	must(session.StdinPipe())
	must(0, session.RequestPty("xterm", 24, 80, nil))
	must(0, session.Shell())
	eventually(t, "the hang-up", func() bool {
		_, _, _ = client.SendRequest("keepalive@openssh.com", true, nil)
		return idled.Load()
	})
}

func TestInputThatNobodyReadsIsBounded(t *testing.T) {
	for name, send := range map[string]func(*gossh.Client, gossh.Channel){
		"on the error stream": func(_ *gossh.Client, c gossh.Channel) { _, _ = c.Stderr().Write(make([]byte, 3*step)) },
		"in one packet":       func(c *gossh.Client, _ gossh.Channel) { _, _, _ = c.SendRequest("x", false, make([]byte, 100<<10)) },
		"with no memory left": func(_ *gossh.Client, c gossh.Channel) { _, _ = c.Write(make([]byte, 100<<10)) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, unchanged)
			hog := r.Machine.Share(netip.MustParseAddr("127.0.0.1"))
			for name == "with no memory left" && hog.Hold().Set(1<<10) == nil { //nolint:revive // the condition does the work
			}
			client := r.dial()
			channel, _, err := client.OpenChannel("session", nil)
			if err != nil {
				t.Fatal(err)
			}
			send(client, channel)
			r.awaitOpen(0)
		})
	}
}
