// Package season keeps the ladders: it stores rushes and rated races, and closes each season once.
package season

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard/ladder"
)

const (
	// RushBytes is about what a rush adds to the store.
	RushBytes = 256
	// Grace is how long after its end a season stays open, for the rushes that started in it.
	Grace = 10 * time.Minute
)

// Race is a finished round.
type Race struct {
	// ID is the same on every node, so that the round counts once.
	ID     string    `json:"id"`
	At     time.Time `json:"at"`
	Places []Placing `json:"places"`
}

// Placing is one racer's place. Equal places are a tie.
type Placing struct {
	Player player.ID `json:"player"`
	Place  int       `json:"place"`
}

// RatedRace is what a race did to one player.
type RatedRace struct {
	ID    string
	At    time.Time
	Place int
	ladder.Change
}

// Store keeps the ladders. Each write is safe to repeat.
type Store interface {
	AddRush(ctx context.Context, rush ladder.Rush) error
	// VoidRush returns the rush, or ErrNoRush.
	VoidRush(ctx context.Context, id int64) (ladder.Rush, error)
	// RateRace passes over players that it does not have.
	RateRace(ctx context.Context, race Race) error
	// CloseSeason does nothing if the season is closed, and reports whether it was open.
	CloseSeason(ctx context.Context, season ladder.Season, places []ladder.Place) (bool, error)
	ClosedSeasons(ctx context.Context) ([]ladder.Season, error)
	FinalPlaces(ctx context.Context, season ladder.Season) ([]ladder.Place, error)
	// LadderRecord reads the player that an ID stands for, after any link.
	LadderRecord(ctx context.Context, id player.ID) (ladder.Record, error)
	// EachLadderRecord leaves out Changes and Final.
	EachLadderRecord(ctx context.Context, visit func(ladder.Record)) error
}

// Config is what a Service works with.
type Config struct {
	Store   Store
	Outbox  *outbox.Outbox
	Players *player.Directory
	Now     func() time.Time
	// Closed is told a season's final places, on the node that closed it.
	Closed func([]ladder.Place)
}

// Service is safe for concurrent use.
type Service struct {
	*ladder.Ladders
	config     Config
	rushes     *outbox.Queue[ladder.Rush]
	races      *outbox.Queue[Race]
	enrolments *outbox.Queue[player.ID]
	changed    live.Latest[struct{}]
	// reading keeps an older reading of the store from being set after a newer one.
	reading sync.Mutex
}

// Open builds the ladders from a store.
func Open(ctx context.Context, config Config) (*Service, error) {
	s := &Service{Ladders: ladder.New(), config: config}
	s.rushes = outbox.NewQueue(config.Outbox, "rush", s.storeRush)
	s.races = outbox.NewQueue(config.Outbox, "rated-race", s.storeRace)
	s.enrolments = outbox.NewQueue(config.Outbox, "racer", func(context.Context, player.ID) error { return nil })
	err := config.Store.EachLadderRecord(ctx, s.Set)
	if err == nil {
		err = s.ReloadClosed(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("rebuild the ladders: %w", err)
	}
	return s, nil
}

// Current returns the season that is being played.
func (s *Service) Current() ladder.Season { return ladder.SeasonOf(s.config.Now()) }

// Changed returns a channel that is closed at the next change to any ladder.
func (s *Service) Changed() <-chan struct{} { return s.changed.Changed() }

// Refresh tells every viewer to look again.
func (s *Service) Refresh() { s.changed.Set(struct{}{}) }

// AddRush queues a rush, whose player has to be stored or retained. It is on the ladder once the ticket is stored.
func (s *Service) AddRush(rush ladder.Rush) (*outbox.Ticket, error) {
	return s.rushes.Add(rush.Player, rush, len(rush.Inhuman))
}

func (s *Service) storeRush(ctx context.Context, rush ladder.Rush) error {
	if err := s.config.Store.AddRush(ctx, rush); err != nil {
		return err
	}
	return s.Reload(ctx, rush.Player)
}

// Enrol has a retained player stored, so that any node can rate the race that it is about to run.
func (s *Service) Enrol(id player.ID) {
	if !s.config.Players.Get(id).Guest {
		_, _ = s.enrolments.Add(id, id, 0) // a full outbox would refuse the race as well
	}
}

// AddRace queues a race for rating. Guests, and racers who were not enrolled, are passed over.
func (s *Service) AddRace(race Race) error {
	if len(race.Places) < 2 {
		return nil
	}
	_, err := s.races.Add(outbox.Nobody, race, 0)
	return err
}

func (s *Service) storeRace(ctx context.Context, race Race) error {
	err := s.config.Store.RateRace(ctx, race)
	for i := 0; err == nil && i < len(race.Places); i++ {
		err = s.Reload(ctx, race.Places[i].Player)
	}
	return err
}

// ErrNoRush is the answer to an ID that no stored rush has.
var ErrNoRush = errors.New("there is no such rush")

// Void takes a rush off the ladder, unless its season has closed, and off its player's profile.
func (s *Service) Void(ctx context.Context, id int64) (ladder.Rush, error) {
	rush, err := s.config.Store.VoidRush(ctx, id)
	if err != nil {
		return rush, err
	}
	return rush, s.Reload(context.WithoutCancel(ctx), rush.Player)
}

// Reload reads a player from the store again.
func (s *Service) Reload(ctx context.Context, id player.ID) error {
	s.reading.Lock()
	defer s.reading.Unlock()
	record, err := s.config.Store.LadderRecord(ctx, id)
	if err != nil {
		return fmt.Errorf("read the player's rushes and rating: %w", err)
	}
	if record.Player != id {
		s.Set(ladder.Record{Player: id})
	}
	s.Set(record)
	s.Refresh()
	return nil
}

// Forget takes a player off every ladder. The caller has done so in the store.
func (s *Service) Forget(id player.ID) {
	s.reading.Lock()
	defer s.reading.Unlock()
	s.Set(ladder.Record{Player: id})
	s.Refresh()
}
