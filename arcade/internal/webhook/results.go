package webhook

import (
	"context"
	"slices"
	"time"
)

// lease is how long a node has to post a result, before another may take it that the node has died.
const lease = 2 * time.Minute

// Claim is the answer to a node that wants to post a result.
type Claim uint8

// The claims.
const (
	Granted Claim = iota
	// Held is another node's for now.
	Held
	Posted
)

// Store lets nodes agree on who posts a result, and remembers across restarts that it was posted.
type Store interface {
	ClaimPost(ctx context.Context, key string, now, until time.Time) (Claim, error)
	// EndPost gives up a claim, and if posted is set refuses all later ones.
	EndPost(ctx context.Context, key string, posted bool) error
}

type result struct {
	Item
	// sent is set once it has gone out, while the store has yet to hear of that.
	sent bool
}

// AddResult queues an item that goes before any lines, and is posted once for its key by all nodes together.
func (s *Sender) AddResult(item Item) {
	s.mu.Lock()
	defer s.mu.Unlock()
	queued := slices.ContainsFunc(s.results, func(r *result) bool { return r.Key == item.Key })
	if !queued && !slices.Contains(s.settled, item.Key) {
		s.results = appendUpTo(s.results, &result{Item: item}, maxResults)
		s.signal()
	}
}

// postResult posts the first result that falls to this node.
func (s *Sender) postResult(ctx context.Context) (wait time.Duration, posted bool) {
	s.mu.Lock()
	queue := slices.Clone(s.results)
	s.mu.Unlock()
	for _, r := range queue {
		if r.sent {
			s.end(ctx, r)
			continue
		}
		now := s.config.Now()
		claim, err := s.config.Store.ClaimPost(ctx, r.Key, now, now.Add(lease))
		switch {
		case err != nil:
			return 0, false
		case claim == Posted:
			s.settle(r)
		case claim == Granted:
			wait, posted = s.postClaimed(ctx, r)
		}
		if posted {
			break
		}
	}
	return wait, posted
}

func (s *Sender) postClaimed(ctx context.Context, r *result) (wait time.Duration, posted bool) {
	text, fate := r.Text(ctx), Delivered
	if text != "" {
		fate, wait = s.post(ctx, text)
	}
	r.sent = fate == Delivered || fate == Unanswered
	s.end(ctx, r)
	if fate == Refused {
		s.settle(r) // until a restart, which may bring a better URL
	}
	return wait, text != ""
}

// end gives up the claim on a result, even during a shutdown.
func (s *Sender) end(ctx context.Context, r *result) {
	if err := s.config.Store.EndPost(context.WithoutCancel(ctx), r.Key, r.sent); err == nil && r.sent {
		s.settle(r)
	}
}

func (s *Sender) settle(r *result) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results = slices.DeleteFunc(s.results, func(other *result) bool { return other == r })
	s.settled = appendUpTo(s.settled, r.Key, maxSettled)
}
