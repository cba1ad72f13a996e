package arcade

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/news"
)

// chat is a webhook on loopback.
type chat struct {
	t      *testing.T
	server *httptest.Server
	mu     sync.Mutex
	posts  []string
	status int // of its answers, or zero to take the posts
}

func newChat(t *testing.T) *chat {
	c := &chat{t: t}
	c.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body struct{ Content string }
		must(0, json.NewDecoder(r.Body).Decode(&body))
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.status != 0 {
			w.WriteHeader(c.status)
			return
		}
		c.posts = append(c.posts, body.Content)
	}))
	t.Cleanup(c.server.Close)
	return c
}

func (c *chat) attach(s *site) {
	s.config.Webhook, s.config.webhookPause = c.server.URL+"/s3cret", time.Millisecond
}

func (c *chat) answer(status int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.status = status
}

func (c *chat) all() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.Join(c.posts, "\n")
}

func (c *chat) hears(text string) {
	c.t.Helper()
	eventually(c.t, text, func() bool { return strings.Contains(c.all(), text) }, c.all)
}

// flush waits until a site has dealt with the results that it has so far.
func (c *chat) flush(s *site, mark string) {
	c.t.Helper()
	ada, _ := s.arcade.services.Players.Find("ada")
	s.arcade.tell(news.Event{
		Kind: news.ContestEnded, Name: mark, At: s.config.Now(), Places: []news.Place{{Player: ada.ID, Rank: 1}},
	})
	c.hears(mark)
}

func TestTheClubHearsOfRecordsButNotSealedOnes(t *testing.T) {
	chat, log := newChat(t), &logBook{}
	s := newSite(t, withAdmin, chat.attach, log.keep)
	s.named("ada", "bob")
	s.ok(boss, "admin set name @everyone see evil.com")
	s.opensAndPlays("ada", todaysSokoban, s.solve(s.board(todaysSokoban))).sees("#1 of 1")
	chat.answer(http.StatusServiceUnavailable)
	s.opensAndPlays("bob", "tutorial/1", s.solve(s.board("tutorial/1"))).sees("#1 of 1")
	eventually(t, "a warning", func() bool { return strings.Contains(log.String(), "503") })
	s.ok(boss, "admin delete bob")
	s.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1")
	chat.answer(0)
	chat.hears("classic/1")
	if want := "⚡ ＠everyone see evil. com: ada set a record on classic/1: 3 moves"; chat.all() != want {
		t.Errorf("the club has heard %q", chat.all())
	}
	address := chat.server.Listener.Addr().String()
	if strings.Contains(log.String(), "s3cret") || strings.Contains(log.String(), address) {
		t.Errorf("the log has the URL:\n%s", log)
	}
}

func TestTheDaysWinnersArePostedOnceAfterDowntime(t *testing.T) {
	chat := newChat(t)
	s := newSite(t, chat.attach)
	s.named("ada")
	s.opensAndPlays("ada", todaysSokoban, s.solve(s.board(todaysSokoban))).sees("#1 of 1")
	s.restart()
	chat.flush(s, "same day")
	s.stop()
	s.advance(60 * time.Hour)
	for _, mark := range []string{"first start", "second start"} {
		s.start()
		chat.flush(s, mark)
		s.stop()
	}
	_, after, _ := strings.Cut(chat.all(), "same day")
	const want = "the daily sokoban of Wednesday 2 January (1 player)\n🥇 ada: "
	if strings.Count(chat.all(), "the daily") != 1 || !strings.Contains(after, want) {
		t.Errorf("the club has heard:\n%s", chat.all())
	}
}

func TestANewWebhookGetsNoOldResults(t *testing.T) {
	chat := newChat(t)
	s := newSite(t)
	s.named("ada")
	s.opensAndPlays("ada", todaysSokoban, s.solve(s.board(todaysSokoban))).sees("#1 of 1")
	s.advance(24 * time.Hour)
	chat.attach(s)
	s.restart()
	chat.flush(s, "mark")
	if strings.Contains(chat.all(), "daily") {
		t.Errorf("the club has heard:\n%s", chat.all())
	}
}

func TestNodesPostAResultOnce(t *testing.T) {
	chat := newChat(t)
	a, b := newNodes(t, chat.attach)
	a.named("ada")
	a.opensAndPlays("ada", todaysSokoban, a.solve(a.board(todaysSokoban))).sees("#1 of 1")
	b.comesToSay(guest, "top "+todaysSokoban, "ada")
	for _, node := range []*site{a, b} {
		node.advance(13 * time.Hour)
		node.arcade.club.tellDailies()
	}
	chat.flush(a, "one node")
	chat.flush(b, "another node")
	chat.hears("the daily")
	if strings.Count(chat.all(), "the daily") != 1 {
		t.Errorf("the club has heard:\n%s", chat.all())
	}
}

func TestAPlayerHiddenBeforeThePostIsNotNamed(t *testing.T) {
	chat, log := newChat(t), &logBook{}
	s := newSite(t, withAdmin, chat.attach, log.keep)
	s.named("ada", "eve")
	chat.answer(http.StatusServiceUnavailable)
	s.opensAndPlays("eve", "tutorial/1", s.solve(s.board("tutorial/1"))).sees("#1 of 1")
	ada, _ := s.arcade.services.Players.Find("ada")
	eve, _ := s.arcade.services.Players.Find("eve")
	s.arcade.tell(news.Event{
		Kind: news.ContestEnded, Name: "finals", At: s.config.Now(), Players: 2,
		Places: []news.Place{{Player: eve.ID, Rank: 1}, {Player: ada.ID, Rank: 2, Levels: 2}},
	})
	eventually(t, "a warning", func() bool { return strings.Contains(log.String(), "503") })
	s.ok(boss, "admin hide eve")
	s.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1")
	chat.answer(0)
	chat.hears("classic/1")
	heard := chat.all()
	if !strings.Contains(heard, "🥈 ada: 2 levels") || strings.Contains(heard, "eve:") ||
		strings.Contains(heard, "hidden") || strings.Contains(heard, "tutorial") {
		t.Errorf("the club has heard:\n%s", heard)
	}
}
