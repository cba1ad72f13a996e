// Package news keeps what a player should hear of later: records lost and races won.
package news

import (
	"context"
	"fmt"
	"math/rand/v2"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Defeat is a record that somebody else has taken.
type Defeat struct {
	Player, By player.ID
	Level      levels.ID
	Key        levels.Key
}

// Store keeps the news.
type Store interface {
	// AddDefeat keeps one for each player and level, the latest.
	AddDefeat(ctx context.Context, defeat Defeat) error
	Defeats(ctx context.Context, id player.ID, limit int) ([]Defeat, error)
	DeleteDefeat(ctx context.Context, defeat Defeat) error
	// AddRaceWin counts each win once, however often it is added.
	AddRaceWin(ctx context.Context, id player.ID, win int64) error
	RaceWins(ctx context.Context, id player.ID) (int, error)
}

// maxDefeats is as many as one visit tells of.
const maxDefeats = 20

// Desk writes through the play service's writer, so nothing here waits for the store.
type Desk struct {
	Store Store
	Play  *play.Service
}

// Beaten notes a lost record.
func (d Desk) Beaten(defeat Defeat) {
	d.Play.Owe(defeat.Player, func(ctx context.Context) error { return d.Store.AddDefeat(ctx, defeat) })
}

// Defeats returns the lost records that a player has not been told of, latest first.
func (d Desk) Defeats(ctx context.Context, id player.ID) ([]Defeat, error) {
	return d.Store.Defeats(ctx, id, maxDefeats)
}

// Told forgets a defeat.
func (d Desk) Told(defeat Defeat) {
	d.Play.Owe(defeat.Player, func(ctx context.Context) error { return d.Store.DeleteDefeat(ctx, defeat) })
}

// RaceWon adds a win to a player's profile.
func (d Desk) RaceWon(id player.ID) {
	win := rand.Int64()
	d.Play.Owe(id, func(ctx context.Context) error { return d.Store.AddRaceWin(ctx, id, win) })
}

// RaceWins counts a player's wins.
func (d Desk) RaceWins(ctx context.Context, id player.ID) (int, error) {
	wins, err := d.Store.RaceWins(ctx, id)
	if err != nil {
		return 0, fmt.Errorf("count your race wins: %w", err)
	}
	return wins, nil
}
