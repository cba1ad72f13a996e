package fairplay

import (
	"context"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/cache"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

const cacheBytes = 1 << 20

// Seal keeps a level's solution secret until a time. Afterwards its main boards are final.
type Seal struct {
	Level levels.Level
	// Name and Until complete "there are no hints on ... until ...".
	Name, Until string
	Closes      time.Time
	// Exact seals only levels of the same content. It is for a small level, which others resemble by chance.
	Exact bool
	// Lifted, if set, stands in for Closes in a seal whose end can move. Afterwards its level is an ordinary one.
	Lifted *atomic.Bool
}

func (s Seal) holdsAt(now time.Time) bool {
	if s.Lifted != nil {
		return !s.Lifted.Load()
	}
	return now.Before(s.Closes)
}

// Sealer is a source of sealed levels.
type Sealer interface {
	// SealOf returns the seal of one of its own levels, closed or not.
	SealOf(level levels.Key) (Seal, bool)
	// OpenSeals returns those that have not closed.
	OpenSeals() []Seal
}

// Config is what a Referee works with.
type Config struct {
	Store   Store
	Outbox  *outbox.Outbox
	Boards  *leaderboard.Leaderboard
	Sealers []Sealer
	Now     func() time.Time
}

// Referee is safe for concurrent use.
type Referee struct {
	config Config
	marks  *marks

	contents  *cache.Cache[levels.Key, levels.Key]
	giveaways *cache.Cache[[2]levels.Key, bool]
}

// Open loads who has had help.
func Open(ctx context.Context, config Config) (*Referee, error) {
	marks, err := openMarks(ctx, config.Store, config.Outbox)
	return &Referee{
		config: config, marks: marks,
		contents:  cache.New[levels.Key](cacheBytes, func(key levels.Key) int { return len(key) }),
		giveaways: cache.New[[2]levels.Key](cacheBytes, func(bool) int { return 0 }),
	}, err
}

// Terms returns those on which a player meets a level.
func (r *Referee) Terms(who quota.Allowance, level levels.Level) Terms {
	t := Terms{referee: r, player: who, level: level.Info, content: r.content(level)}
	for _, sealer := range r.config.Sealers {
		if seal, own := sealer.SealOf(level.Key); own {
			t.own = &seal
		}
		for _, seal := range sealer.OpenSeals() {
			if (t.own == nil || seal.Level.Key != level.Key) && r.covers(seal, level) {
				t.others = append(t.others, seal)
			}
		}
	}
	return t
}

// Alike reports whether two levels have the same playable content.
func (r *Referee) Alike(a, b levels.Level) bool { return r.content(a) == r.content(b) }

func (r *Referee) content(level levels.Level) levels.Key {
	content, _ := r.contents.Load(level.Key, func() (levels.Key, error) { return contentOf(level), nil })
	return content
}

// covers reports whether a level is sealed with a seal's own.
func (r *Referee) covers(seal Seal, level levels.Level) bool {
	if seal.Exact {
		return r.Alike(level, seal.Level)
	}
	alike, _ := r.giveaways.Load([2]levels.Key{level.Key, seal.Level.Key}, func() (bool, error) {
		return givesAway(level, seal.Level), nil
	})
	return alike
}

// Sealed reports whether a key is that of a level which is sealed now.
func (r *Referee) Sealed(level levels.Key) bool {
	for _, sealer := range r.config.Sealers {
		if seal, own := sealer.SealOf(level); own && seal.holdsAt(r.config.Now()) {
			return true
		}
	}
	return false
}
