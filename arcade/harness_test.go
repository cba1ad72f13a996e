package arcade

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"net"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/daily/dailytest"
	"ssh-arcade/levels"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"
)

// patience is how long a test waits for something that must happen. No test
// passes or fails by being fast.
const patience = 90 * time.Second

const (
	easyRoute = "ddR"
	hardRoute = "ruuLLLulDrrrrddlUruLLLddllluurRDrdLuuurDD"

	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, ctrlC          = "\r", "\x03"
)

func TestMain(m *testing.M) {
	// These tests mostly wait, so by default more of them run at once than there are cores.
	must(0, flag.Set("test.parallel", strconv.Itoa(max(8, runtime.GOMAXPROCS(0)))))
	dailytest.ShrinkIfShort(levels.Sokoban)
	goleak.VerifyTestMain(m)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// keysFor turns a route into WASD.
func keysFor(route string) string {
	return strings.NewReplacer("l", "a", "u", "w", "r", "d", "d", "s").Replace(strings.ToLower(route))
}

func eventually(t *testing.T, what string, holds func() bool, show ...func() string) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			for _, s := range show {
				what += "\n" + s()
			}
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// site is an arcade on loopback, with a clock that moves only when told.
type site struct {
	t       *testing.T
	config  Config
	options ServeOptions
	clock   atomic.Int64
	arcade  *Arcade
	addr    string
	stop    func()
}

func newSite(t *testing.T, changes ...func(*site)) *site {
	t.Parallel()
	return startSite(t, changes...)
}

func startSite(t *testing.T, changes ...func(*site)) *site {
	s := &site{t: t, config: Config{Data: t.TempDir()}}
	s.clock.Store(time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC).UnixNano())
	s.config.Now = func() time.Time { return time.Unix(0, s.clock.Load()) }
	for _, change := range changes {
		change(s)
	}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

// withLevels adds a file of levels, given its name and text.
func withLevels(name, text string) func(*site) {
	return func(s *site) {
		path := s.t.TempDir() + "/" + name
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			s.t.Fatal(err)
		}
		s.config.Levels = append(s.config.Levels, path)
	}
}

func (s *site) start() {
	s.arcade = must(Open(s.t.Context(), s.config))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	s.addr = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- s.arcade.Serve(ctx, listener, s.options) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := errors.Join(<-served, s.arcade.Close()); err != nil {
			s.t.Error(err)
		}
	})
}

func (s *site) restart() {
	s.stop()
	s.start()
}

func (s *site) advance(d time.Duration) { s.clock.Add(int64(d)) }

// guest is the player without a key. Any other string stands for a key of its own.
const guest = ""

func keyOf(who string) gossh.Signer {
	seed := sha256.Sum256([]byte(who))
	return must(gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:])))
}

func (s *site) authOf(who string) gossh.AuthMethod {
	if who != guest {
		return gossh.PublicKeys(keyOf(who))
	}
	return gossh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		if len(questions) > 0 {
			s.t.Errorf("a guest was asked %q", questions)
		}
		return nil, nil
	})
}

func (s *site) tryDial(auth ...gossh.AuthMethod) (*gossh.Client, error) {
	return gossh.Dial("tcp", s.addr, &gossh.ClientConfig{
		User: "secret-login", Auth: auth,
		HostKeyCallback: gossh.FixedHostKey(must(gossh.NewPublicKey(s.arcade.hostKey.Public()))),
	})
}

func (s *site) dial(auth ...gossh.AuthMethod) *gossh.Client {
	s.t.Helper()
	client, err := s.tryDial(auth...)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { client.Close() })
	return client
}

type outcome struct {
	stdout, stderr string
	status         int
}

func statusOf(err error) int {
	if exit, ok := errors.AsType[*gossh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

func runOn(client *gossh.Client, command, stdin string) outcome {
	defer client.Close()
	var stdout, stderr bytes.Buffer
	session := must(client.NewSession())
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(stdin), &stdout, &stderr
	status := statusOf(session.Run(command))
	return outcome{stdout.String(), stderr.String(), status}
}

// run runs a command without a terminal.
func (s *site) run(who, command string, stdin ...string) outcome {
	return runOn(s.dial(s.authOf(who)), command, strings.Join(stdin, ""))
}

// ok runs a command that must succeed, and returns its output.
func (s *site) ok(who, command string, stdin ...string) string {
	s.t.Helper()
	got := s.run(who, command, stdin...)
	if got.status != 0 || got.stderr != "" {
		s.t.Fatalf("%s: %+v", command, got)
	}
	return got.stdout
}

// refused runs a command that must fail with a status and name a cause.
func (s *site) refused(who, command string, status int, cause string, stdin ...string) {
	s.t.Helper()
	if got := s.run(who, command, stdin...); got.status != status || got.stdout != "" || !strings.Contains(got.stderr, cause) {
		s.t.Errorf("%s: %+v, want status %d and %q", command, got, status, cause)
	}
}

type topEntry struct {
	Rank          int
	Name          string
	Guest         bool
	Moves, Pushes int
	MS            int
}

func (s *site) top(arguments string) []topEntry {
	s.t.Helper()
	var top struct{ Entries []topEntry }
	if err := json.Unmarshal([]byte(s.ok(guest, "top --json "+arguments)), &top); err != nil || top.Entries == nil {
		s.t.Fatalf("top %s: %v", arguments, err)
	}
	return top.Entries
}

// named gives each key its own string as a name.
func (s *site) named(players ...string) {
	for _, who := range players {
		s.ok(who, "name "+who)
	}
}

// console is a session on an emulated terminal.
type console struct {
	t       *testing.T
	client  *gossh.Client
	session *gossh.Session
	keys    io.WriteCloser
	exited  chan struct{}
	status  int

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      bytes.Buffer
	held     []byte
}

func (s *site) connect(who, command string) *console {
	return s.connectWith(who, command, "xterm-256color", 80, 24)
}

func (s *site) connectWith(who, command, term string, width, height int) *console {
	s.t.Helper()
	c := s.newConsole(who, width, height)
	if err := c.start(command, term, width, height); err != nil {
		s.t.Fatal(err)
	}
	return c
}

func (s *site) newConsole(who string, width, height int) *console {
	s.t.Helper()
	c := &console{t: s.t, client: s.dial(s.authOf(who)), exited: make(chan struct{})}
	c.emulator = vt.NewEmulator(max(min(width, 320), 80), max(min(height, 100), 24))
	c.emulator.RegisterCsiHandler('n', func(ansi.Params) bool { return true }) // its answer would wait for a reader
	c.session = must(c.client.NewSession())
	c.keys, c.session.Stdout, c.session.Stderr = must(c.session.StdinPipe()), c, c
	return c
}

func (c *console) start(command, term string, width, height int) error {
	if err := errors.Join(c.session.RequestPty(term, height, width, nil), c.session.Start(command)); err != nil {
		return err
	}
	go func() {
		c.status = statusOf(c.session.Wait())
		c.client.Close()
		close(c.exited)
	}()
	return nil
}

func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.raw.Write(p)
	// The emulator lacks synchronized output, without which a test would see half a frame.
	c.held = append(c.held, p...)
	if bytes.LastIndex(c.held, []byte(ansi.SetModeSynchronizedOutput)) > bytes.LastIndex(c.held, []byte(ansi.ResetModeSynchronizedOutput)) {
		return len(p), nil
	}
	_, err := c.emulator.Write(c.held)
	c.held = nil
	return len(p), err
}

func (c *console) screen() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.emulator.String()
}

func (c *console) output() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.raw.String()
}

// send types keys in one write.
func (c *console) send(keys ...string) *console {
	c.t.Helper()
	if _, err := io.WriteString(c.keys, strings.Join(keys, "")); err != nil {
		c.t.Fatal(err)
	}
	return c
}

// sees waits for a screen that has all the texts, and none of those marked with a leading !.
func (c *console) sees(texts ...string) *console {
	c.t.Helper()
	eventually(c.t, strings.Join(texts, " + "), func() bool {
		screen := c.screen()
		for _, text := range texts {
			if text, absent := strings.CutPrefix(text, "!"); strings.Contains(screen, text) == absent {
				return false
			}
		}
		return true
	}, c.screen)
	return c
}

var markedItem = regexp.MustCompile(`[►>] {1,3}[^\s│|]+( [^\s│|]+)*`)

// cursor is what the screen marks as chosen, without the parts that change by themselves.
func (c *console) cursor() string {
	return strings.Join(markedItem.FindAllString(c.screen(), -1), "\n")
}

// lobbyGroups says under which entry of the lobby an item is.
var lobbyGroups = map[string]string{
	"Ladders": "Rankings", "Leaderboard": "Rankings", "Top players": "Rankings",
	"Contests": "Rankings", "Profile": "More", "Settings": "More", "Workshop": "More", "Watch": "More",
}

// choose opens an item of a menu, in the lobby by way of its group. Only one key is ever on its way, or Enter
// could land past the item.
func (c *console) choose(item string) *console {
	c.t.Helper()
	if group, grouped := lobbyGroups[item]; grouped {
		var inLobby bool
		eventually(c.t, item+" or "+group, func() bool {
			screen := c.screen()
			inLobby = strings.Contains(screen, " Menu ")
			return inLobby || regexp.MustCompile(`([►>]|  ) `+item+`\b`).MatchString(screen)
		}, c.screen)
		if inLobby {
			c.choose(group).sees("! Menu ")
		}
	}
	wanted := regexp.MustCompile(`[►>] +(\S )?` + regexp.QuoteMeta(item)) // a pack may have a mark
	for at := c.sees(item).cursor(); !wanted.MatchString(at); at = c.cursor() {
		c.send(down)
		eventually(c.t, "the cursor to move", func() bool { return c.cursor() != at }, c.screen)
	}
	return c.send(enter)
}

func (c *console) resize(width, height int) *console {
	c.mu.Lock()
	c.emulator.Resize(width, height)
	c.mu.Unlock()
	if err := c.session.WindowChange(height, width); err != nil {
		c.t.Fatal(err)
	}
	return c
}

// ends waits for a clean exit that has left the terminal as it was found.
func (c *console) ends() *console {
	c.t.Helper()
	select {
	case <-c.exited:
	case <-time.After(patience):
		c.t.Fatalf("the session did not end:\n%s", c.screen())
	}
	if c.status != 0 || c.emulator.IsAltScreen() || c.emulator.CursorHidden() {
		c.t.Errorf("status %d, alternate screen %v, cursor hidden %v", c.status, c.emulator.IsAltScreen(), c.emulator.CursorHidden())
	}
	return c
}

// drop cuts the line.
func (c *console) drop() { c.client.Close() }
