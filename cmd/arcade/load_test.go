//go:build linux

package main

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

var unlimited = []string{"--max-sessions=0", "--max-per-ip=0", "--connect-rate=0"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(60 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// open starts a session on loopback with the key and the address that a name
// stands for. From one address, a crowd would use up that address's quotas.
func open(ctx context.Context, port, who string) (session *gossh.Session, hangUp func(), err error) {
	seed := sha256.Sum256([]byte(who))
	from := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 1, seed[0], seed[1])}}
	conn, err := from.DialContext(ctx, "tcp", "127.0.0.1:"+port)
	if err != nil {
		return nil, nil, err
	}
	secured, channels, requests, err := gossh.NewClientConn(conn, "arcade", &gossh.ClientConfig{
		Auth:            []gossh.AuthMethod{gossh.PublicKeys(must(gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))))},
		HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, nil, err
	}
	client := gossh.NewClient(secured, channels, requests)
	stop := context.AfterFunc(ctx, func() { client.Close() })
	hangUp = func() { stop(); client.Close() }
	session, err = client.NewSession()
	if err != nil {
		hangUp()
	}
	return session, hangUp, err
}

// ask runs a command, and returns what it printed before any failure.
func ask(ctx context.Context, port, who, command, stdin string) (string, error) {
	session, hangUp, err := open(ctx, port, who)
	if err != nil {
		return "", err
	}
	defer hangUp()
	var out bytes.Buffer
	session.Stdin, session.Stdout = strings.NewReader(stdin), &out
	err = session.Run(command)
	return out.String(), err
}

// playUntilRanked plays classic/1, and reports whether the screen came to show the win with its rank.
func playUntilRanked(ctx context.Context, port, who, route string) bool {
	session, hangUp, err := open(ctx, port, who)
	if err != nil {
		return false
	}
	defer hangUp()
	keys, frames := must(session.StdinPipe()), must(session.StdoutPipe())
	if session.RequestPty("xterm-256color", 24, 80, nil) != nil || session.Start("play classic/1") != nil {
		return false
	}
	_, _ = io.WriteString(keys, "r"+keysFor(route)) // a failure shows below
	for screen, frame := newEmulator(), make([]byte, 1<<14); ; {
		n, err := frames.Read(frame)
		must(screen.Write(frame[:n]))
		if text := screen.String(); strings.Contains(text, "YOU WIN") && !strings.Contains(text, "delayed") {
			return true
		}
		if err != nil {
			return false
		}
	}
}

// crowd is players who keep winning, each of a player's runs in a number of moves of its own.
type crowd struct {
	mu       sync.Mutex
	tried    int
	accepted map[string][]string
}

func (c *crowd) count() (n int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, routes := range c.accepted {
		n += len(routes)
	}
	return n
}

// play keeps four connections busy, at the screens and with submit, until stop.
func (c *crowd) play(t *testing.T, port string) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var players sync.WaitGroup
	for range 4 {
		players.Go(func() {
			for ctx.Err() == nil {
				if !c.tryOne(ctx, port) {
					time.Sleep(10 * time.Millisecond)
				}
			}
		})
	}
	stop = func() { cancel(); players.Wait() }
	t.Cleanup(stop)
	return stop
}

func (c *crowd) tryOne(ctx context.Context, port string) (accepted bool) {
	const runsEach = 25
	c.mu.Lock()
	c.tried++
	who, route, submits := fmt.Sprint("player", c.tried/runsEach), strings.Repeat("du", c.tried%runsEach)+"ddR", c.tried%2 == 0
	c.mu.Unlock()
	if submits {
		answer, _ := ask(ctx, port, who, "submit classic/1", route)
		accepted = strings.Contains(answer, "won in")
	} else {
		accepted = playUntilRanked(ctx, port, who, route)
	}
	c.mu.Lock()
	if accepted {
		c.accepted[who] = append(c.accepted[who], route)
	}
	c.mu.Unlock()
	return accepted
}

// isWhole checks that every accepted run is stored, and that no run is stored twice.
func (c *crowd) isWhole(t *testing.T, port string) {
	t.Helper()
	for who, accepted := range c.accepted {
		var export struct{ Runs []struct{ Moves int } }
		must(0, json.Unmarshal([]byte(must(ask(t.Context(), port, who, "export", ""))), &export))
		var stored []int
		for _, run := range export.Runs {
			if slices.Contains(stored, run.Moves) {
				t.Errorf("%s has the run of %d moves twice", who, run.Moves)
			}
			stored = append(stored, run.Moves)
		}
		if lost := slices.DeleteFunc(slices.Clone(accepted), func(route string) bool { return slices.Contains(stored, len(route)) }); len(lost) > 0 {
			t.Errorf("%s lost %q", who, lost)
		}
	}
	t.Logf("%d runs were accepted", c.count())
}
