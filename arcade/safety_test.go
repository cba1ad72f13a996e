package arcade

import (
	"fmt"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/search"
)

func TestAPanicEndsOneSessionAndRestoresItsTerminal(t *testing.T) {
	var (
		log   logBook
		armed atomic.Bool
	)
	s := newSite(t, log.keep, func(s *site) {
		now := s.config.Now
		s.config.Now = func() time.Time {
			if stack := make([]byte, 1<<14); armed.Load() && strings.Contains(string(stack[:runtime.Stack(stack, false)]), "(*Game).Do") {
				armed.Store(false)
				panic("a fault")
			}
			return now()
		}
	})
	ada, bob := s.connect("ada", "play classic/1").sees("Moves 0"), s.connect("bob", "play classic/1").sees("Moves 0")
	armed.Store(true)
	ada.send(down).dismissed("went wrong on our side")
	s.plays(bob, easyRoute).sees("#1 of 1")
	if !strings.Contains(log.String(), "a session panicked") {
		t.Errorf("the log is %q", log.String())
	}
}

func TestAnArrowSplitAcrossPacketsIsOneMove(t *testing.T) {
	c := newSite(t).connect("ada", "play classic/1").sees("Moves 0").send(down).sees("Moves 1 ")
	c.send("\x1b[")
	time.Sleep(120 * time.Millisecond)
	c.send("A").sees("Moves 2 ").send(keysFor(easyRoute)).sees("YOU WIN", "5 moves")
}

func TestSearchesAreLimitedByTheirTime(t *testing.T) {
	s := newSite(t)
	allowance := func(key player.Fingerprint) quota.Allowance {
		return quota.Allowance{Ledger: s.arcade.services.Quotas, Visit: s.arcade.services.Players.Arrive(key), Address: loopback}
	}
	spend := func(who string) {
		allowance(keyfile.Fingerprint(keyOf(who).PublicKey())).Searched(true, 31*time.Second)
	}
	spend("ada")
	s.connect("ada", "play classic/2").send("t", "y").sees("Too many hints and searches")
	s.connect("ada", "play maze/1").send("f").sees("too busy to count routes")
	s.connect("bob", "play classic/2").send("t", "y").sees("Hint")
	for _, who := range []string{"cy", "dee", "eve"} {
		spend(who)
	}
	if err := s.arcade.services.Search.Slowly(search.WithPayer(t.Context(), allowance("fresh")), func() {}); err == nil {
		t.Error("a fresh key got round its address's quota")
	}
}

// It runs alone, since it counts the goroutines and the memory of the process.
func TestConnectsAndDropsLeaveNothingBehind(t *testing.T) {
	s, connects := startSite(t), 10_000
	if testing.Short() {
		connects = 400
	}
	churn := func(total int) {
		var clients sync.WaitGroup
		for worker := range 8 {
			clients.Go(func() {
				for i := range total / 8 {
					s.dropAbruptly([]string{guest, fmt.Sprint(worker, i)}[i%2], i)
					s.advance(time.Second) // so that quotas fill up, and are forgotten
				}
			})
		}
		clients.Wait()
	}
	measure := func() (heap int64) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools keep their contents through one
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	quiet := runtime.NumGoroutine()
	settle := func() {
		eventually(t, "the goroutines to end", func() bool { return s.arcade.traffic.Open() == 0 && runtime.NumGoroutine() <= quiet })
	}
	churn(200) // fills the caches
	settle()
	goroutines, heap := runtime.NumGoroutine(), measure()
	churn(connects)
	settle()
	eventually(t, "the memory to be freed", func() bool { return measure() < heap+512<<10 },
		func() string { return fmt.Sprint(heap, " bytes became ", measure()) })
	goroutinesAfter, heapAfter := runtime.NumGoroutine(), measure()
	t.Logf("%d connects: %d goroutines and %d KiB before, %d and %d after", connects, goroutines, heap>>10, goroutinesAfter, heapAfter>>10)
}

// dropAbruptly cuts a line at one of several moments.
func (s *site) dropAbruptly(who string, variant int) {
	client := must(s.tryDial(s.authOf(who)))
	defer client.Close()
	if variant%5 == 0 {
		return
	}
	session := must(client.NewSession())
	keys, screen := must(session.StdinPipe()), must(session.StdoutPipe())
	must(0, session.RequestPty("xterm-256color", 24, 80, nil))
	must(0, session.WindowChange(30, 100))
	if variant%5 == 1 {
		return
	}
	must(0, session.Start([]string{"", "play classic/2", "race", "play maze/1"}[variant/10%4]))
	if variant%5 == 2 {
		return
	}
	must(screen.Read(make([]byte, 1)))
	if variant%5 == 3 {
		must(keys.Write([]byte("?" + ctrlC + "queued keys")))
	}
}

func TestMetricsAndHealthFollowTheStore(t *testing.T) {
	s := newSite(t)
	monitor := s.arcade.Monitor()
	shows := func(path string, status int, texts ...string) {
		t.Helper()
		response := httptest.NewRecorder()
		monitor.ServeHTTP(response, httptest.NewRequest("GET", path, nil))
		for _, text := range texts {
			if response.Code != status || !strings.Contains(response.Body.String(), text) {
				t.Errorf("%s gave %d and no %q in\n%s", path, response.Code, text, response.Body)
			}
		}
	}
	shows("/healthz", 200, "ok")
	must(s.database().Exec(`CREATE TRIGGER full BEFORE INSERT ON runs BEGIN SELECT RAISE(ABORT, 'disk full'); END`))
	ada := s.opensAndPlays("ada", "classic/1", easyRoute).sees("Saving is delayed")
	shows("/healthz", 503, "saving is delayed")
	shows("/metrics", 200, "arcade_runs_waiting 1", "arcade_saving_delayed 1", "arcade_connections 1", `arcade_connections_total{outcome="admitted"} 1`, "go_goroutines")
	must(s.database().Exec(`DROP TRIGGER full`))
	ada.sees("#1 of 1")
	shows("/metrics", 200, "arcade_runs_stored_total 1")
}
