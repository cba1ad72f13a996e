// Package daily makes and keeps each UTC day's levels.
//
// A level is derived from a secret that the server makes, so that nobody can
// compute it early, and is stored when first asked for, so that a change of
// generator leaves the archive alone.
package daily

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Secret is what an arcade's dailies come from, and the day that they began.
type Secret struct {
	Key   []byte
	Since Day
}

// Stored is a daily level as the store keeps it.
type Stored struct {
	Day   Day
	Board games.Level
	Par   int
}

// Store keeps the secret and the levels.
type Store interface {
	// DailySecret returns the stored secret, storing the proposed one if there is none.
	DailySecret(ctx context.Context, proposed Secret) (Secret, error)
	Dailies(ctx context.Context) ([]Stored, error)
	AddDaily(ctx context.Context, level Stored) error
}

// Calendar is safe for concurrent use.
type Calendar struct {
	store  Store
	search *search.Pool
	games  []*levels.Game
	now    func() time.Time
	secret Secret
	making chan struct{} // held while a level is made, so that a crowd at midnight makes it once

	mu     sync.RWMutex
	levels map[levels.ID]levels.Level
	byKey  map[levels.Key]levels.Level
}

// Open loads the archive.
func Open(ctx context.Context, store Store, pool *search.Pool, offered []*levels.Game, now func() time.Time) (*Calendar, error) {
	c := &Calendar{
		store: store, search: pool, games: offered, now: now, making: make(chan struct{}, 1),
		levels: map[levels.ID]levels.Level{}, byKey: map[levels.Key]levels.Level{},
	}
	proposed := Secret{Key: make([]byte, sha256.Size), Since: DayOf(now())}
	rand.Read(proposed.Key)
	var err error
	c.secret, err = store.DailySecret(ctx, proposed)
	if err != nil {
		return nil, fmt.Errorf("load the daily secret: %w", err)
	}
	return c, c.Reload(ctx)
}

// Reload reads the archive again.
func (c *Calendar) Reload(ctx context.Context) error {
	archive, err := c.store.Dailies(ctx)
	if err != nil {
		return fmt.Errorf("load the dailies: %w", err)
	}
	for _, stored := range archive {
		c.add(stored)
	}
	return nil
}

func (c *Calendar) add(stored Stored) {
	level := levels.Describe(stored.Day.ID(levels.GameOf(stored.Board)), "", "", stored.Board)
	level.Title, level.Par, level.ParProved = stored.Day.Start().Format("Monday 2 January"), stored.Par, true
	if kind := level.Kind().Name; kind != "" {
		level.Title += " (" + kind + ")"
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.levels[level.ID], c.byKey[level.Key] = level, level
}

// Today returns the current day.
func (c *Calendar) Today() Day { return DayOf(c.now()) }

// Since returns the arcade's first day.
func (c *Calendar) Since() Day { return c.secret.Since }

// Known returns a daily level if it has been made.
func (c *Calendar) Known(id levels.ID) (levels.Level, bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	level, known := c.levels[id]
	return level, known
}

// Find returns the daily level that has a key, if there is one.
func (c *Calendar) Find(key levels.Key) (levels.Level, bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	level, known := c.byKey[key]
	return level, known
}

// Pack returns the levels of a game that have been made, newest first.
func (c *Calendar) Pack(game *levels.Game) levels.Pack {
	pack := levels.Pack{Name: packPrefix + game.Name, Game: game}
	c.mu.RLock()
	defer c.mu.RUnlock()
	for _, level := range c.levels {
		if level.Game == game {
			pack.Levels = append(pack.Levels, level.Info)
		}
	}
	slices.SortFunc(pack.Levels, func(a, b levels.Info) int { return b.ID.Number - a.ID.Number })
	return pack
}

// Load returns a daily level, making it if nobody has asked before.
func (c *Calendar) Load(ctx context.Context, id levels.ID) (levels.Level, error) {
	game, _ := GameOf(id.Pack)
	switch day, valid := Of(id); {
	case !valid:
		return levels.Level{}, fmt.Errorf("%w: a daily is named by its date, such as %s", levels.ErrNotFound, c.Today().ID(game))
	case day > c.Today():
		return levels.Level{}, fmt.Errorf("%w: it is not %s yet in UTC", levels.ErrNotFound, day)
	case day < c.secret.Since:
		return levels.Level{}, fmt.Errorf("%w: this arcade's dailies began on %s", levels.ErrNotFound, c.secret.Since)
	default:
		if level, known := c.Known(id); known {
			return level, nil
		}
		return c.make(ctx, day, game)
	}
}

func (c *Calendar) make(ctx context.Context, day Day, game *levels.Game) (levels.Level, error) {
	select {
	case c.making <- struct{}{}:
		defer func() { <-c.making }()
	case <-ctx.Done():
		return levels.Level{}, search.ErrBusy
	}
	id := day.ID(game)
	if level, known := c.Known(id); known {
		return level, nil
	}
	// Finished even if this player gives up, or on a slow machine nobody would ever get it.
	ctx = search.Unpaid(context.WithoutCancel(ctx))
	mac := hmac.New(sha256.New, c.secret.Key)
	mac.Write([]byte(id.String()))
	seed := [sha256.Size]byte(mac.Sum(nil))
	fresh, err := c.search.Fresh(ctx, game, game.DailyVariant(int(day-c.secret.Since)), levels.DailySize, seed)
	if err != nil {
		return levels.Level{}, fmt.Errorf("make %s: %w", id, err)
	}
	stored := Stored{Day: day, Board: fresh.Board, Par: len(fresh.Route)}
	if err := c.store.AddDaily(ctx, stored); err != nil {
		return levels.Level{}, fmt.Errorf("the arcade cannot save %s just now: %w", id, err)
	}
	// The stored one counts: a node of another version may have been first.
	if err := c.Reload(ctx); err != nil {
		return levels.Level{}, err
	}
	level, _ := c.Known(id)
	return level, nil
}
