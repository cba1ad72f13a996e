// Package workshop holds players' own levels: their drafts, the community pack
// that they publish to, and the quotas on both.
package workshop

import (
	"context"
	"sync"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/outbox"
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

// Store keeps drafts and published levels.
type Store interface {
	Drafts(ctx context.Context, owner player.ID) ([]Draft, error)
	// SaveDrafts adds each draft under its owner's next number, or updates it.
	SaveDrafts(ctx context.Context, drafts map[int64]Draft) error
	DeleteDraft(ctx context.Context, id int64) error
	// DeleteGuestDrafts drops what nobody can come back for after a restart.
	DeleteGuestDrafts(ctx context.Context) error

	Published(ctx context.Context) ([]Publication, error)
	// Publish stores a level, and returns a number that has never been used.
	Publish(ctx context.Context, p Publication, board games.Level) (int, error)
	PublishedText(ctx context.Context, number int) (string, error)
	Withdraw(ctx context.Context, number int) error
	SetReview(ctx context.Context, number int, review Review, reason string) error
}

// Config is what a Workshop works with.
type Config struct {
	Store   Store
	Players *player.Directory
	Catalog *levels.Catalog
	Daily   *daily.Calendar
	Referee *fairplay.Referee
	Search  *search.Pool
	Pars    *search.Pars
	Outbox  *outbox.Outbox
}

// Workshop is safe for concurrent use.
type Workshop struct {
	config Config
	// writing is held across a store call. Readers of the community pack never wait for it.
	writing sync.Mutex
	// keeping makes new drafts take turns, so that many at once cannot pass the quota.
	keeping sync.Mutex

	unsaved *outbox.Latest[int64, Draft]

	published live.Latest[[]Publication] // by number; replaced or appended to, never changed

	mu     sync.Mutex
	leases map[int64]*Lease

	listing sync.Mutex
	lists   map[*levels.Game][]levels.Info
}

// Open loads the community pack.
func Open(ctx context.Context, config Config) (*Workshop, error) {
	w := &Workshop{config: config, leases: map[int64]*Lease{}, lists: map[*levels.Game][]levels.Info{}}
	w.unsaved = outbox.NewLatest(config.Outbox, config.Store.SaveDrafts)
	_ = config.Store.DeleteGuestDrafts(ctx) // only tidying, which a full disk must not turn into a failed start
	return w, w.Reload(ctx)
}
