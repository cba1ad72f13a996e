// Package news keeps what a player should hear of later: records lost and races won.
// It also describes the events that the club is told of.
package news

import (
	"context"
	"log/slog"
	"math/rand/v2"

	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Defeat is a record that somebody else has taken.
type Defeat struct {
	Player player.ID  `json:"player"`
	By     player.ID  `json:"by"`
	Level  levels.ID  `json:"name"`
	Key    levels.Key `json:"level"`
}

// RaceWin has an ID, so that it counts once however often it is stored.
type RaceWin struct {
	Player player.ID `json:"player"`
	ID     int64     `json:"id"`
}

// Store keeps the news.
type Store interface {
	// AddDefeat keeps one for each player and level, the latest.
	AddDefeat(ctx context.Context, defeat Defeat) error
	Defeats(ctx context.Context, id player.ID, limit int) ([]Defeat, error)
	DeleteDefeat(ctx context.Context, defeat Defeat) error
	AddRaceWin(ctx context.Context, win RaceWin) error
}

// maxDefeats is as many as one visit tells of.
const maxDefeats = 20

// News writes through the outbox, so nothing here waits for the store.
type News struct {
	store        Store
	log          *slog.Logger
	beaten, told *outbox.Queue[Defeat]
	wins         *outbox.Queue[RaceWin]
}

// New returns the news in a store.
func New(store Store, box *outbox.Outbox, log *slog.Logger) *News {
	return &News{
		store: store, log: log,
		beaten: outbox.NewQueue(box, "defeat", store.AddDefeat),
		told:   outbox.NewQueue(box, "told-defeat", store.DeleteDefeat),
		wins:   outbox.NewQueue(box, "race-win", store.AddRaceWin),
	}
}

// Beaten notes a lost record.
func (n *News) Beaten(defeat Defeat) { n.logRefusal(n.beaten.Add(defeat.Player, defeat, 0)) }

// Defeats returns the lost records that a player has not been told of, latest first.
func (n *News) Defeats(ctx context.Context, id player.ID) ([]Defeat, error) {
	return n.store.Defeats(ctx, id, maxDefeats)
}

// Told forgets a defeat. If the outbox is full, the player is told again.
func (n *News) Told(defeat Defeat) { _, _ = n.told.Add(defeat.Player, defeat, 0) }

// RaceWon adds a win to a player's profile.
func (n *News) RaceWon(id player.ID) { n.logRefusal(n.wins.Add(id, RaceWin{id, rand.Int64()}, 0)) }

// logRefusal is for writes that no player is waiting for.
func (n *News) logRefusal(_ *outbox.Ticket, err error) {
	if err != nil {
		n.log.Error("a race win or a lost record was not noted", "error", err)
	}
}
