package arcade

import (
	"io"
	"net"
	"sync"
	"testing"
	"time"
)

// badLink relays one connection to a site. While it is locked, it holds back what the client sends.
type badLink struct {
	sync.Mutex
	server net.Conn
}

func (l *badLink) Write(p []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.server.Write(p)
}

// connectBadly is connect through a badLink.
func (s *site) connectBadly(who, command string) (*console, *badLink) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	link, direct := &badLink{server: must(net.Dial("tcp", s.addr))}, s.addr
	go func() {
		defer link.server.Close()
		client, err := listener.Accept()
		if err != nil {
			return
		}
		go func() {
			defer client.Close()
			_, _ = io.Copy(client, link.server)
		}()
		_, _ = io.Copy(link, client)
	}()
	s.addr = listener.Addr().String()
	defer func() { s.addr = direct }()
	return s.connect(who, command), link
}

// stall types part of a route at twelve keys a second while the link holds it back, and lets the mouse catch up.
func (s *site) stall(c *console, link *badLink, part string) {
	link.Lock()
	for _, key := range keysFor(part) {
		s.advance(84 * time.Millisecond)
		c.send(string(key))
	}
	link.Unlock()
	c.settle()
	s.advance(time.Duration(len(part)) * 30 * time.Millisecond)
}

func TestAStallCostsOnlyTheTimeLost(t *testing.T) {
	s := newSite(t)
	route := s.shortest("maze/1")
	c, link := s.connectBadly("ada", "play maze/1")
	s.runRace(route, 0, 7, c.send(enter).sees("tab run"))
	s.stall(c, link, route[7:])
	c.sees("YOU WIN", "#1 of 1")
	if got := s.top("maze/1"); len(got) != 1 || got[0].MS != 7*80+10*84+9*30 {
		t.Errorf("the board is %+v", got)
	}
}

func TestAStallOverAWholeRouteIsAPaste(t *testing.T) {
	s := newSite(t)
	c, link := s.connectBadly("ada", "play maze/1")
	c.send(enter).sees("tab run")
	s.advance(10 * time.Second)
	s.stall(c, link, s.shortest("maze/1"))
	c.sees("YOU WIN", "Not ranked")
}

func TestAStallLosesNoRace(t *testing.T) {
	for _, game := range []string{"maze", "sokoban"} {
		t.Run(game, func(t *testing.T) {
			s := newSite(t)
			s.named("ada", "bob")
			ada, link := s.connectBadly("ada", "race x --game "+game)
			ada.sees("1 of 8")
			bob := s.connect("bob", "race x").sees("2 of 8")
			route := s.nextRound("ada", ada, bob)
			from, to := len(route)/5, len(route)*4/5
			s.runRace(route, 0, from, ada)
			s.stall(ada, link, route[from:to])
			s.runRace(route, to, len(route), ada)
			ada.sees("YOU WIN")
			bob.send(keysFor(route)).settle()
			s.advance(10 * time.Second)
			ada.sees("Results", "#1 ", "too fast")
		})
	}
}
