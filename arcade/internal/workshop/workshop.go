// Package workshop holds players' own levels: their drafts, the community pack
// that they publish to, and the quotas on both.
package workshop

import (
	"context"
	"fmt"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// The names of the workshop's packs.
const (
	DraftPack     = "draft"
	CommunityPack = "community"
)

// The quotas. A level is 64 KiB at most, so they bound what a player stores.
const (
	MaxDrafts    = 20
	MaxPublished = 20
	maxCommunity = 10_000
	// maxProof bounds the route that is kept with a draft.
	maxProof = 20_000
)

const (
	saveDelay    = 300 * time.Millisecond
	retryDelay   = time.Second
	storeTimeout = 5 * time.Second
)

// Store keeps drafts and published levels.
type Store interface {
	Drafts(ctx context.Context, owner player.ID) ([]Draft, error)
	// SaveDraft adds a draft under its owner's next number, or updates it.
	SaveDraft(ctx context.Context, draft Draft) error
	DeleteDraft(ctx context.Context, id int64) error
	// DeleteGuestDrafts drops what nobody can come back for after a restart.
	DeleteGuestDrafts(ctx context.Context) error

	Published(ctx context.Context) ([]Publication, error)
	// Publish stores a level, and returns a number that has never been used.
	Publish(ctx context.Context, p Publication, board games.Level) (int, error)
	PublishedText(ctx context.Context, number int) (string, error)
	Withdraw(ctx context.Context, number int) error
}

// Config is what a Workshop works with.
type Config struct {
	Store   Store
	Players *player.Directory
	Catalog *levels.Catalog
	Daily   *daily.Calendar
	Search  *search.Pool
}

// Workshop is safe for concurrent use.
type Workshop struct {
	config Config
	// writing is held across a store call. Readers of the community pack never wait for it.
	writing sync.Mutex
	// keeping makes new drafts take turns, so that many at once cannot pass the quota.
	keeping sync.Mutex

	mu        sync.Mutex
	published []Publication // by number; replaced, never changed
	unsaved   map[int64]Draft
	benches   map[int64]*Bench
	flusher   *time.Timer // nil when no flush is due
	failing   bool
	closed    bool
}

// Open loads the community pack.
func Open(ctx context.Context, config Config) (*Workshop, error) {
	w := &Workshop{config: config, unsaved: map[int64]Draft{}, benches: map[int64]*Bench{}}
	_ = config.Store.DeleteGuestDrafts(ctx) // only tidying, which a full disk must not turn into a failed start
	return w, w.Reload(ctx)
}

// Close stores the drafts that are still owed.
func (w *Workshop) Close(ctx context.Context) error {
	w.mu.Lock()
	if w.closed = true; w.flusher != nil {
		w.flusher.Stop()
	}
	w.mu.Unlock()
	if err := w.flush(ctx); err != nil {
		return fmt.Errorf("drafts were not saved: %w", err)
	}
	return nil
}
