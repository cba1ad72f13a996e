package arcade

import (
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

func TestWhoAndTheLobbyFollowThePlayers(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	if got := s.ok(guest, "who --json"); got != "[]\n" {
		t.Errorf("an empty arcade has %s", got)
	}
	lobby := s.connect("bob", "").sees("Just you")
	s.connect("ada", "").sees("Welcome")
	ada := s.connect("ada", "play classic/1").sees("Moves 0")
	if got := s.ok(guest, "who --json"); !strings.HasPrefix(got, `[{"name":"ada","guest":false,"level":"classic/1"`) || strings.Count(got, "ada") != 1 {
		t.Errorf("who says %s", got)
	}
	lobby.sees("Here now: 2", "classic/1")
	s.plays(ada, easyRoute)
	lobby.sees("ada set a record on classic/1: 3 moves")
	ada.drop()
	s.connect("cy", "watch ada").sees("WATCHING")
	lobby.sees("watching")
	s.connect("dan", "race")
	lobby.sees("wants a race")
}

func TestABeatenRecordIsOneKeyFromARematch(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	s.opensAndPlays("ada", "classic/1", "du"+easyRoute).send(ctrlC).ends()
	s.opensAndPlays("bob", "classic/1", easyRoute).send(ctrlC).ends()
	s.restart()
	s.connect("ada", "play maze/1").sees("bob beat your record").drop()
	// The answer counts at once, however long the store takes over it.
	must(s.database().Exec(`CREATE TRIGGER full BEFORE DELETE ON defeats BEGIN SELECT RAISE(ABORT, 'disk full'); END`))
	ada := s.connect("ada", "").sees("bob beat your record on classic/1: 3 moves to your 5 moves").send("r").sees("classic/1", "Moves 0").
		send("q").sees("Welcome, ada", "!beat your")
	s.connect("bob", "")
	ada.sees("Here now: 2", "!beat your")
	must(s.database().Exec(`DROP TRIGGER full`))
}

func TestTheLobbyCountsThoseItCannotList(t *testing.T) {
	s := newSite(t)
	for _, who := range []string{"ada", "bob", "cy", "dan", "eve"} {
		s.connect(who, "play classic/1").sees("Moves 0")
	}
	s.connect("fay", "").sees("Here now: 6", "and 2 more")
}

func TestALostDailyMazeRecordOffersNoRematch(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	route := s.solve(s.board(todaysMaze))
	ada := s.connect("ada", "play "+todaysMaze).send(enter).sees("tab run")
	s.advance(time.Second)
	s.typeRoute(ada, route).sees("#1 of 1").drop()
	s.typeRoute(s.connect("bob", "play "+todaysMaze).send(enter).sees("tab run"), route).sees("#1 of 2").drop()
	s.restart()
	s.connect("ada", "").sees("bob beat your record", "dismiss", "!rematch")
}

func TestWatchingAPuzzleAsksFirst(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	s.refused("bob", "watch ada", 1, "not here")
	s.refused("bob", "watch nobody", 1, "nobody has that name")
	ada := s.connect("ada", "play classic/1").send(down).sees("Moves 1")
	bob := s.connect("bob", "").choose("Watch").sees("!Menu").choose("ada").sees("Watching it counts", "!Moves").send(enter, "y").sees("Moves 1")
	s.typeRoute(ada, "dr")
	bob.sees("Won, in 3 moves")
	s.connect("bob", "play classic/1").sees("(assisted)")

	s.connect("cy", "").choose("Leaderboard").send("p").sees("Use help").send("y").sees("replay of ada")
	s.connect("cy", "play classic/1").sees("(assisted)")
	s.opensAndPlays("dan", "classic/1", "du"+easyRoute).sees("YOU WIN")
	s.connect("dan", "watch ada").sees("Watching it counts", "!Moves") // although he has won it

	ada.send("qq").choose("Profile").send("s").choose("Spectators")
	bob.sees("turned spectators off")
	s.refused("bob", "watch ada", 1, "spectators off")
}

func TestASpectatorSeesNoHiddenMaze(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	ada := s.connect("ada", "play maze/9").sees("Ready?")
	fan := s.connect(guest, "watch ada").sees("has not started", "!▒▒")
	ada.send(enter)
	fan.sees("Time 0:", "!▒▒")
}

// meteredLine counts the bytes that reach a client, whether or not it reads them from its channel.
type meteredLine struct {
	net.Conn
	received atomic.Int64
}

func (l *meteredLine) Read(p []byte) (int, error) {
	n, err := l.Conn.Read(p)
	l.received.Add(int64(n))
	return n, err
}

func TestASpectatorThatNeverReadsSlowsNobody(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	ada := s.connect("ada", "play maze/1").send(enter).sees("Moves 0")
	line := &meteredLine{Conn: must(net.Dial("tcp", s.addr))}
	defer line.Close()
	conn, channels, requests, err := gossh.NewClientConn(line, s.addr, &gossh.ClientConfig{
		Auth: []gossh.AuthMethod{s.authOf(guest)}, HostKeyCallback: gossh.FixedHostKey(must(gossh.NewPublicKey(s.arcade.hostKey.Public()))),
	})
	if err != nil {
		t.Fatal(err)
	}
	stuck := must(gossh.NewClient(conn, channels, requests).NewSession())
	must(stuck.StdoutPipe())
	must(stuck.StdinPipe())
	if err := errors.Join(stuck.RequestPty("xterm-256color", 100, 320, nil), stuck.Start("watch ada")); err != nil {
		t.Fatal(err)
	}
	// Each resize costs a whole screen, and these fill the channel's window.
	const window = 2 << 20
	resizes := 0
	resize := func() {
		resizes++
		_ = stuck.WindowChange(100, 300+resizes%20)
	}
	eventually(t, "the spectator's window to fill", func() bool {
		resize()
		time.Sleep(50 * time.Millisecond) // a flood of resizes would be read slowly
		return line.received.Load() >= window
	})
	resize() // the count includes SSH's own bytes
	fan := s.connect("bob", "watch ada")
	s.typeRoute(ada, s.shortest("maze/1")).sees("YOU WIN")
	fan.sees("Won, in")
}

func TestAMazeIsRacedAgainstGhosts(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	route := s.shortest("maze/9")
	s.typeRoute(s.connect("ada", "play maze/9").send(enter).sees("tab run"), route).sees("YOU WIN")
	bob := s.connect("bob", "play maze/9").send(enter).sees("tab run")
	s.advance(time.Second)
	seconds := float64(len(route)) * 0.08
	s.typeRoute(bob, route).sees("YOU WIN").
		send("g").sees(fmt.Sprintf("Ghost: the record, by ada, %.3f s", seconds)).
		send("g").sees(fmt.Sprintf("Ghost: your best, %.3f s", seconds+1)).
		send("g").sees("!Ghost:").send("g", enter).sees("ghost: the record", "tab run")
	s.advance(320 * time.Millisecond)
	bob.sees("s behind").seesRival('G')
}

func TestOnlyBuiltInLevelsEarnPoints(t *testing.T) {
	s := newSite(t, withLevels("haul.xsb", shortHaul))
	s.named("ada", "bob")
	s.ok("ada", "upload farm", "#####\n#@$.#\n#####\n")
	top := s.connect("bob", "").choose("Top players").sees("Nobody has points", "100 × par ÷ moves")
	for level, route := range map[string]string{"haul/1": "rr", "community/1": "r", "classic/1": "du" + easyRoute} {
		s.opensAndPlays("ada", level, route).sees("YOU WIN")
	}
	top.sees("#1  ada", "60 points")
	s.advance(7 * 24 * time.Hour)
	s.opensAndPlays("bob", "classic/1", easyRoute).sees("YOU WIN")
	s.restart()
	if all, week := s.top(""), s.top("--week"); len(all) != 2 || all[0].Name != "bob" || len(week) != 1 {
		t.Errorf("all time %+v, this week %+v", all, week)
	}
}

func TestTheDailyPageSaysWhenTheAttemptIsUsed(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	s.connect("ada", "").choose("Daily").sees("Streak", "!attempt used").send(right, enter).sees("Ready?").send(enter).sees("tab run").drop()
	s.connect("ada", "").choose("Daily").sees("attempt used")
}
