package arcade

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"
)

func TestAClosedArcadeClosesItsPagesUnlessToldNotTo(t *testing.T) {
	for _, closing := range []string{"admin close", "admin guests off"} {
		s := startSite(t, withWeb, withAdmin)
		s.named("ada")
		s.opensAndPlays("ada", "classic/2", hardRoute).sees("#1 of 1")
		run := s.record("classic/2")
		sees, _ := s.view("/")
		sees(">ada<")
		s.ok(boss, closing)
		sees("closed to guests", "!>ada<")
		for _, path := range []string{
			"/", "/api/", "/live/", "/screen", "/api/top", run, run + "/film.json", "/levels/classic/2/picture.png",
		} {
			s.get(path, 403, "closed to guests", "!>ada<")
		}
		s.stop()
		s.options.WebPublic = true
		withWeb(s)
		s.start()
		s.get("/top", 200, ">ada<")
	}
}

func TestTheScreenFollowsARaceByProgressAndThenAContest(t *testing.T) {
	s := newSite(t, withWeb, withAdmin)
	sees, _ := s.view("/screen")
	sees("All-time points")
	racers, route := s.startRace("race friday", "ada", "bob")
	s.runRace(route, 0, 3, racers[0])
	sees("Race: maze", "<b>ada</b>", "3 moves", "0 moves", "!FRIDAY", "!<img")
	onlooker := s.arcade.backend.Look(netip.Addr{})
	defer onlooker.Leave()
	if room, _ := onlooker.Race(); room.Level.Board != nil || room.Level.Key != "" || room.Racers[0].State != nil {
		t.Errorf("an onlooker has %+v", room)
	}
	s.ok(boss, "admin hide bob")
	sees("<b>ada</b>", "!bob", "!hidden)")
	s.ok(boss, "admin contest create finals --starts now --for 1h", finalsFile)
	sees("Nobody has won a level yet")
	s.get("/screen?show=race", 200, "Race: maze")
	s.named("cy")
	s.opensAndPlays("cy", "finals/1", haulRoute)
	sees(">cy<", "<b>100</b>")
}

func TestViewersAndRequestsAreBoundedAndBanned(t *testing.T) {
	s := newSite(t, withWeb, withAdmin, func(s *site) { s.options.MaxSessions, s.options.MaxPerAddress = 3, 2 })
	status := func(path, from string) int {
		reply := s.request(path, from)
		defer reply.Body.Close()
		return reply.StatusCode
	}
	s.view("/", "2001:db8::1")
	_, leave := s.view("/screen", "2001:db8::2")
	if got := status("/live/", "2001:db8::3"); got != http.StatusTooManyRequests {
		t.Errorf("a third viewer in one /64 got %d", got)
	}
	s.view("/", "192.0.2.1")
	if live, page := status("/live/", "192.0.2.2"), status("/", "192.0.2.2"); live != 503 || page != 200 {
		t.Errorf("a fourth viewer got %d, and a page %d", live, page)
	}
	leave()
	eventually(t, "a free place", func() bool { return status("/live/", "192.0.2.2") == 200 })
	s.ok(boss, "admin ban 192.0.2.9")
	if got := status("/", "192.0.2.9"); got != http.StatusForbidden {
		t.Errorf("a banned address got %d", got)
	}
}

func TestARequestThatIsLargeOrWritesIsRefusedAndSoIsOneConnectionTooMany(t *testing.T) {
	s := newSite(t, withWeb, func(s *site) { s.options.MaxSessions = 2 })
	dial := func() net.Conn {
		conn := must(net.Dial("tcp", s.options.Web.Addr().String()))
		t.Cleanup(func() { conn.Close() })
		must(0, conn.SetDeadline(time.Now().Add(patience)))
		return conn
	}
	answer := func(conn net.Conn, request string) string {
		_, _ = io.WriteString(conn, request) // the answer shows a failure
		line, _ := bufio.NewReader(conn).ReadString('\n')
		return line
	}
	const host = " HTTP/1.1\r\nHost: arcade\r\n"
	for request, status := range map[string]string{
		"POST /" + host + "\r\n": "405", "GET /" + host + "Content-Length: 1\r\n\r\nx": "405",
		"GET /" + strings.Repeat("x", 16<<10) + host + "\r\n": "431",
	} {
		conn := dial()
		if got := answer(conn, request); !strings.Contains(got, status) {
			t.Errorf("%.40q got %q", request, got)
		}
		conn.Close()
	}
	served := func() bool { return strings.Contains(answer(dial(), "GET /robots.txt"+host+"\r\n"), "200") }
	for range 4 {
		eventually(t, "a place", served)
	}
	if served() {
		t.Error("a fifth connection was served")
	}
}

func TestAnyNodeServesThePages(t *testing.T) {
	a, b := newLiveNodes(t, withWeb)
	screen, _ := b.view("/screen")
	board, _ := b.view("/")
	a.named("ada", "bob")
	ada, bob := a.connect("ada", "race friday").sees("1 of 8"), a.connect("bob", "race friday").sees("2 of 8")
	a.readyUp(ada, bob)
	screen("Get ready") // a jump of the clock must not overtake the news of the round
	a.runRace(a.countDown("ada", ada, bob), 0, 3, ada)
	screen("Race: maze", "<b>ada</b>", "3 moves")
	a.opensAndPlays("cy", "classic/2", hardRoute).sees("#1 of 1")
	board("set a record on classic/2")
	b.comesToSay(guest, "top classic/2", "41 moves")
	b.get("/api"+b.record("classic/2"), 200, hardRoute)
}
