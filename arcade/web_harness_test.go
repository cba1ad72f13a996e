package arcade

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
)

func withWeb(s *site) { s.options.Web = must(net.Listen("tcp", "127.0.0.1:0")) }

// request asks for a path, as a proxy on loopback would for a client at an address, if one is given.
func (s *site) request(path string, from ...string) *http.Response {
	request := must(http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.options.WebURL()+path[1:], nil))
	request.Header["X-Forwarded-For"] = from
	return must((&http.Transport{DisableKeepAlives: true}).RoundTrip(request))
}

// get returns a page that has to have a status and some texts, and lack those that begin with "!".
func (s *site) get(path string, status int, texts ...string) string {
	s.t.Helper()
	reply := s.request(path)
	defer reply.Body.Close()
	body := string(must(io.ReadAll(reply.Body)))
	if reply.StatusCode != status || !hasAll(body, texts) {
		s.t.Fatalf("%s gave %s, and should give %d with %q:\n%s", path, reply.Status, status, texts, body)
	}
	return body
}

func hasAll(body string, texts []string) bool {
	for _, text := range texts {
		if text, lacks := strings.CutPrefix(text, "!"); strings.Contains(body, text) == lacks {
			return false
		}
	}
	return true
}

// view opens a live page, and returns a function that waits for an update as get does for a page.
func (s *site) view(path string, from ...string) (sees func(texts ...string), leave func()) {
	reply := s.request("/live"+path, from...) //nolint:bodyclose // leave does
	if reply.StatusCode != http.StatusOK {
		s.t.Fatalf("/live%s gave %s", path, reply.Status)
	}
	var mu sync.Mutex
	var latest string
	go func() {
		for lines := bufio.NewScanner(reply.Body); lines.Scan(); {
			if data, is := strings.CutPrefix(lines.Text(), "data: "); is {
				mu.Lock()
				latest = data
				mu.Unlock()
			}
		}
	}()
	read := func() string { mu.Lock(); defer mu.Unlock(); return latest }
	return func(texts ...string) {
		s.t.Helper()
		eventually(s.t, fmt.Sprintf("%q on %s", texts, path), func() bool { return hasAll(read(), texts) }, read)
	}, func() { reply.Body.Close() }
}

// record returns the path of the replay of a level's best run.
func (s *site) record(level string) string {
	var top struct{ Entries []struct{ Run string } }
	must(0, json.Unmarshal([]byte(s.get("/api/levels/"+level, 200)), &top))
	return "/runs/" + top.Entries[0].Run
}
