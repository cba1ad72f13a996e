package webhook

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"
)

const (
	// Pause is the usual time between posts. Slack allows one a second, and Discord about 30 a minute.
	Pause      = 5 * time.Second
	maxBackoff = 10 * time.Minute
	// The queues keep the latest so many.
	maxLines, maxResults = 50, 50
	// maxSettled results are remembered, so that telling of one again asks nothing of the store.
	maxSettled = 200
)

// Item is something to post.
type Item struct {
	// Key is the same for items of which only the latest is worth posting.
	Key string
	// Text is asked for at the last moment. It is empty if there is no longer anything to say.
	Text func(context.Context) string
}

// Config is what a Sender works with.
type Config struct {
	Post  func(ctx context.Context, text string) Outcome
	Store Store
	Pause time.Duration
	Now   func() time.Time
	Log   *slog.Logger
}

// Sender queues items and posts them. Adding one never waits.
type Sender struct {
	config  Config
	wake    chan struct{}
	backoff time.Duration // zero unless posts are failing

	mu      sync.Mutex
	lines   []*Item
	results []*result
	settled []string
}

// NewSender returns a sender, which posts nothing until Run.
func NewSender(config Config) *Sender { return &Sender{config: config, wake: make(chan struct{}, 1)} }

// AddLine queues a line, which may share a post with others, and is dropped if too many are waiting.
func (s *Sender) AddLine(item Item) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lines = slices.DeleteFunc(s.lines, func(other *Item) bool { return other.Key == item.Key })
	s.lines = appendUpTo(s.lines, &item, maxLines)
	s.signal()
}

func appendUpTo[T any](queue []T, last T, most int) []T {
	return append(queue[max(len(queue)+1-most, 0):], last)
}

func (s *Sender) signal() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Run posts until ctx ends.
func (s *Sender) Run(ctx context.Context) {
	for ctx.Err() == nil {
		wait, posted := s.postResult(ctx)
		if !posted {
			wait, posted = s.postLines(ctx)
		}
		switch {
		case posted:
			await(ctx, nil, time.After(wait))
		case s.waiting(): // for another node, or for the store
			await(ctx, s.wake, time.After(s.config.Pause))
		default:
			await(ctx, s.wake, nil)
		}
	}
}

func await(ctx context.Context, wake <-chan struct{}, later <-chan time.Time) {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-later:
	}
}

func (s *Sender) waiting() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.lines)+len(s.results) > 0
}

// postLines posts as many lines as fit in one message.
func (s *Sender) postLines(ctx context.Context) (wait time.Duration, posted bool) {
	s.mu.Lock()
	queue := slices.Clone(s.lines)
	s.mu.Unlock()
	var texts []string
	length := 0
	for i, item := range queue {
		text := item.Text(ctx)
		if text == "" {
			continue
		}
		length += utf8.RuneCountInString(plain(text)) + 1
		if length > maxText && len(texts) > 0 {
			queue = queue[:i]
			break
		}
		texts = append(texts, text)
	}
	var fate Fate
	if len(texts) > 0 {
		fate, wait = s.post(ctx, strings.Join(texts, "\n"))
	}
	if fate != Deferred {
		s.mu.Lock()
		s.lines = slices.DeleteFunc(s.lines, func(item *Item) bool { return slices.Contains(queue, item) })
		s.mu.Unlock()
	}
	return wait, len(texts) > 0
}

// post also returns how long to wait before the next one. It logs only the start and the end of a run of failures.
func (s *Sender) post(ctx context.Context, text string) (Fate, time.Duration) {
	outcome := s.config.Post(ctx, text)
	switch {
	case outcome.Fate == Delivered && s.backoff > 0:
		s.config.Log.Info("the webhook works again")
	case outcome.Fate != Delivered && s.backoff == 0 && ctx.Err() == nil:
		s.config.Log.Warn("cannot post to the webhook", "cause", outcome.Cause, "retrying", outcome.Fate == Deferred)
	}
	s.backoff = min(max(2*s.backoff, s.config.Pause), maxBackoff)
	if outcome.Fate == Delivered {
		s.backoff = 0
	}
	return outcome.Fate, max(s.config.Pause, s.backoff, outcome.RetryAfter)
}
