package command_test

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade"
	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/command"
	"ssh-arcade/arcade/internal/daily/dailytest"
	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// TestScripts runs testdata/*.txtar, each on an arcade of its own whose admin is "boss".
// Besides testscript's commands, a script has:
//
//	as WHO LINE... [< FILE]   run a command line; WHO is a key's name, or guest. With !, it must exit with 1.
//	                          $ESC, $BEL and $RLO are control codes to put in it.
//	usage WHO LINE...         the same, for a line that must exit with 2
//	partly WHO LINE...        the same, for a line that must print a report and exit with 1
//	repeat N [!] WHO LINE...  "as", N times; the output is the last one's
//	win WHO LEVEL [ROUTE]     play a level to its end, as at the screens, by the solver's route if none is given
//	from ADDRESS              connect from there from now on
//	advance DURATION          move the clock
//	restart                   close the arcade and open it again
//	host FILE                 restart, with a file or a folder of levels
//	join FILE FILES...        write a file of others, end to end
//	keep NAME PATTERN         set a variable to the first match in stdout
//	write FILE TEXT [N TEXT]  write a file of texts with Go's escapes; N repeats the one after it
//	cut FILE N                take N bytes off the end of a file
func TestMain(m *testing.M) {
	dailytest.ShrinkIfShort(levels.Sokoban)
	m.Run()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: setUp, Cmds: steps})
}

var steps = map[string]func(*testscript.TestScript, bool, []string){
	"as": onSite((*site).as), "usage": onSite((*site).usage), "repeat": onSite((*site).repeat),
	"win": onSite((*site).win), "from": onSite((*site).from), "advance": onSite((*site).advance),
	"restart": onSite((*site).restart), "host": onSite((*site).host), "join": join, "partly": onSite((*site).partly),
	"keep": keep, "write": write, "cut": cut,
}

type site struct {
	*testscript.TestScript
	config  arcade.Config
	arcade  *arcade.Arcade
	address netip.Addr
	clock   atomic.Int64
}

func onSite(do func(*site, bool, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		s := ts.Value("site").(*site)
		s.TestScript = ts
		do(s, negated, args)
	}
}

func keyOf(who string) gossh.PublicKey {
	seed := sha256.Sum256([]byte(who))
	key, _ := gossh.NewPublicKey(ed25519.NewKeyFromSeed(seed[:]).Public()) // fails only for other types
	return key
}

func setUp(env *testscript.Env) (err error) {
	s := &site{address: netip.MustParseAddr("127.0.0.1")}
	s.clock.Store(time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC).UnixNano())
	s.config = arcade.Config{
		Data: env.WorkDir + "/data", AdminKeys: env.WorkDir + "/admins",
		Now: func() time.Time { return time.Unix(0, s.clock.Load()) },
	}
	if err := os.WriteFile(s.config.AdminKeys, gossh.MarshalAuthorizedKey(keyOf("boss")), 0o600); err != nil {
		return err
	}
	s.arcade, err = arcade.Open(context.Background(), s.config)
	if err != nil {
		return err
	}
	env.Values["site"] = s
	env.Vars = append(env.Vars, "ESC=\x1b", "BEL=\a", "RLO=\u202e")
	env.Defer(func() {
		if err := s.arcade.Close(); err != nil {
			env.T().Fatal(err)
		}
	})
	return nil
}

func (s *site) connect(who string) *backend.Client {
	var key player.Fingerprint
	if who != "guest" {
		key = keyfile.Fingerprint(keyOf(who))
	}
	return s.arcade.Backend().Connect(key, s.address)
}

// run checks a command's exit status, and that one that fails prints nothing but its error.
func (s *site) run(want int, args []string) (stdout, stderr string) {
	stdout, stderr = s.exit(want, args)
	if want != 0 && stdout != "" {
		s.Fatalf("a command that failed printed:\n%s%s", stdout, stderr)
	}
	return stdout, stderr
}

func (s *site) exit(want int, args []string) (stdout, stderr string) {
	stdin := ""
	if i := slices.Index(args, "<"); i >= 0 {
		args, stdin = args[:i], s.ReadFile(args[i+1])
	}
	client := s.connect(args[0])
	defer client.Leave()
	ctx, unlist := client.List(context.Background(), nil)
	defer unlist()
	var out, said strings.Builder
	env := &command.Env{Client: client, Ctx: ctx, Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &said}
	status := command.Run(env, strings.Join(args[1:], " "))
	if status != want {
		s.Fatalf("the status is %d, want %d\n%s%s", status, want, &out, &said)
	}
	return out.String(), said.String()
}

func (s *site) show(stdout, stderr string) {
	_, err := s.Stdout().Write([]byte(stdout))
	s.Check(err)
	_, err = s.Stderr().Write([]byte(stderr))
	s.Check(err)
}

func statusFor(fails bool) int {
	if fails {
		return 1
	}
	return 0
}

func (s *site) as(fails bool, args []string) { s.show(s.run(statusFor(fails), args)) }

func (s *site) partly(_ bool, args []string) { s.show(s.exit(1, args)) }

func (s *site) usage(_ bool, args []string) { s.show(s.run(2, args)) }

func (s *site) repeat(_ bool, args []string) {
	times, err := strconv.Atoi(args[0])
	s.Check(err)
	fails := args[1] == "!"
	args = args[1+statusFor(fails):]
	for range times - 1 {
		s.run(statusFor(fails), args)
	}
	s.as(fails, args)
}

func (s *site) from(_ bool, args []string) { s.address = netip.MustParseAddr(args[0]) }

func (s *site) advance(_ bool, args []string) {
	by, err := time.ParseDuration(args[0])
	s.Check(err)
	s.clock.Add(int64(by))
}

func (s *site) restart(bool, []string) {
	s.Check(s.arcade.Close())
	opened, err := arcade.Open(context.Background(), s.config)
	s.Check(err)
	s.arcade = opened
}
