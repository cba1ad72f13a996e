package webhook

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// channel takes posts on the fake clock of synctest, and is also the store.
type channel struct {
	mu      sync.Mutex
	start   time.Time
	answers []Outcome // for the first posts
	posts   []string
	times   []time.Duration
	claims  map[string]Claim
}

func (c *channel) post(_ context.Context, text string) (outcome Outcome) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.posts) < len(c.answers) {
		outcome = c.answers[len(c.posts)]
	}
	c.posts, c.times = append(c.posts, text), append(c.times, time.Since(c.start))
	return outcome
}

func (c *channel) ClaimPost(_ context.Context, key string, _, _ time.Time) (Claim, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	claim := c.claims[key]
	c.claims[key] = max(claim, Held)
	return claim, nil
}

func (c *channel) EndPost(_ context.Context, key string, posted bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.claims[key] = map[bool]Claim{false: Granted, true: Posted}[posted]
	return nil
}

// run gives some nodes an hour, having let fill queue their items.
func run(t *testing.T, nodes int, answers []Outcome, fill func(*Sender)) *channel {
	c := &channel{answers: answers, claims: map[string]Claim{}}
	synctest.Test(t, func(t *testing.T) {
		c.start = time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		var running sync.WaitGroup
		for range nodes {
			s := NewSender(Config{
				Post: c.post, Store: c, Pause: Pause, Now: time.Now, Log: slog.New(slog.DiscardHandler),
			})
			fill(s)
			running.Go(func() { s.Run(ctx) })
		}
		running.Wait()
	})
	return c
}

func item(key, text string) Item { return Item{key, func(context.Context) string { return text }} }

func TestAFloodIsBoundedAndPaced(t *testing.T) {
	c := run(t, 1, nil, func(s *Sender) {
		s.AddResult(item("final", "final"))
		for i := range 10_000 {
			s.AddLine(item(fmt.Sprint(i), fmt.Sprintf("%60d", i)))
		}
	})
	lines := strings.Split(strings.Join(c.posts[1:], "\n"), "\n")
	if c.posts[0] != "final" || len(lines) != maxLines || !strings.HasSuffix(lines[maxLines-1], " 9999") {
		t.Errorf("%q", c.posts)
	}
	for i, post := range c.posts {
		if len(post) > maxText || c.times[i] != time.Duration(i)*Pause {
			t.Errorf("post %d has %d bytes, at %v", i, len(post), c.times[i])
		}
	}
}

func TestOnlyTheLatestOfAKeyIsPosted(t *testing.T) {
	c := run(t, 1, nil, func(s *Sender) {
		s.AddLine(item("a", "old"))
		s.AddLine(item("gone", ""))
		s.AddLine(item("a", "new"))
	})
	if !slices.Equal(c.posts, []string{"new"}) {
		t.Errorf("%q", c.posts)
	}
}

func TestRetriesWaitAsLongAsAsked(t *testing.T) {
	answers := []Outcome{{Fate: Deferred, RetryAfter: 90 * time.Second}, {Fate: Deferred}, {Fate: Deferred}}
	c := run(t, 1, answers, func(s *Sender) { s.AddLine(item("a", "a")) })
	want := []time.Duration{0, 90 * time.Second, 100 * time.Second, 120 * time.Second}
	if !slices.Equal(c.times, want) {
		t.Errorf("posts at %v, want %v", c.times, want)
	}
}

func TestAResultIsRepeatedOnlyIfItDidNotArrive(t *testing.T) {
	for fate, want := range map[Fate]int{Delivered: 1, Unanswered: 1, Deferred: 2} {
		c := run(t, 3, []Outcome{{Fate: fate}}, func(s *Sender) {
			s.AddResult(item("final", "final"))
			s.AddResult(item("final", "final"))
		})
		if len(c.posts) != want || c.claims["final"] != Posted {
			t.Errorf("fate %d: %q, claim %d", fate, c.posts, c.claims["final"])
		}
	}
	c := run(t, 1, []Outcome{{Fate: Refused}}, func(s *Sender) { s.AddResult(item("final", "final")) })
	if len(c.posts) != 1 || c.claims["final"] != Granted {
		t.Errorf("a refused result is to wait for a restart: %q, claim %d", c.posts, c.claims["final"])
	}
}
