package fairplay

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/cache"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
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
	sealers []Sealer
	boards  *leaderboard.Leaderboard
	now     func() time.Time
	marks   *marks

	contents  *cache.Cache[levels.Key, levels.Key]
	giveaways *cache.Cache[[2]levels.Key, bool]
}

// Open loads who has had help.
func Open(ctx context.Context, config Config) (*Referee, error) {
	marks, err := openMarks(ctx, config.Store, config.Outbox)
	return &Referee{
		sealers: config.Sealers, boards: config.Boards, now: config.Now, marks: marks,
		contents:  cache.New[levels.Key](cacheBytes, func(key levels.Key) int { return len(key) }),
		giveaways: cache.New[[2]levels.Key](cacheBytes, func(bool) int { return 0 }),
	}, err
}

// Terms returns those on which a player meets a level.
func (r *Referee) Terms(who quota.Allowance, level levels.Level) Terms {
	t := Terms{referee: r, player: who, level: level.Info}
	t.content, _ = r.contents.Load(level.Key, func() (levels.Key, error) { return contentOf(level), nil })
	for _, sealer := range r.sealers {
		if seal, own := sealer.SealOf(level.Key); own {
			t.seal, t.own = seal, true
			return t
		}
		for _, seal := range sealer.OpenSeals() {
			alike, _ := r.giveaways.Load([2]levels.Key{level.Key, seal.Level.Key}, func() (bool, error) {
				return givesAway(level, seal.Level), nil
			})
			if alike && seal.Closes.After(t.seal.Closes) {
				t.seal = seal
			}
		}
	}
	return t
}

// Sealed reports whether a key is that of a level which is sealed now.
func (r *Referee) Sealed(level levels.Key) bool {
	for _, sealer := range r.sealers {
		if seal, own := sealer.SealOf(level); own && r.now().Before(seal.Closes) {
			return true
		}
	}
	return false
}

func (r *Referee) won(id player.ID, level levels.Info) bool {
	_, won := r.boards.Best(id, level)
	return won
}
