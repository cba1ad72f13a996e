package play

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard"
)

const (
	// saveDelay gathers the moves of all players into one write. It is also the
	// most play that a crash can cost.
	saveDelay    = time.Second
	retryDelay   = time.Second
	storeTimeout = 5 * time.Second
	// positionsAtOnce keeps each write short, however many are owed.
	positionsAtOnce = 500
	// maxOutbox bounds the memory that a long outage can take.
	maxOutbox = 10_000
	// maxBeaten is how many joint holders of a record hear that it has gone.
	maxBeaten = 50
)

// ErrBacklog refuses a run when too many are already waiting for the store.
var ErrBacklog = errors.New("the arcade cannot save, and too many runs are waiting")

// write is the one goroutine that writes to the store. It sleeps when nothing is owed.
func (s *Service) write(ctx context.Context) {
	defer close(s.stopped)
	var due <-chan time.Time
	for {
		positions := false
		select {
		case <-ctx.Done():
			return
		case <-s.changed:
			if due == nil {
				due = time.After(saveDelay)
			}
			continue
		case <-s.urgent:
		case <-s.left:
			positions = true
		case <-due:
			due, positions = nil, true
		}
		err := s.flush(ctx, positions || s.Delayed())
		if ctx.Err() != nil {
			return // Close stores the rest
		}
		if s.noteOutcome(err); err != nil {
			due = time.After(retryDelay)
		}
	}
}

func (s *Service) noteOutcome(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err != nil && !s.failing:
		s.Log.Error("saving failed; retrying until it works", "error", err)
	case err == nil && s.failing:
		s.Log.Info("saving works again")
	}
	if s.failing = err != nil; s.failing {
		for _, receipt := range s.outbox {
			receipt.markTried()
		}
	}
}

// flush stores runs before positions: a win clears its position, and a crash
// between the two must not lose both.
func (s *Service) flush(ctx context.Context, positions bool) error {
	payDebts := func() error {
		return drain(s, &s.debts, func(d debt) error { return s.storeFor(ctx, d.player, d.write) })
	}
	debtErr := payDebts()
	err := drain(s, &s.outbox, func(r *Receipt) error {
		return s.storeFor(ctx, r.submission.Player, func(ctx context.Context) error { return s.storeRun(ctx, r) })
	})
	if err = errors.Join(debtErr, err); err == nil {
		err = payDebts() // those that the runs have just brought
	}
	if err != nil || !positions {
		return err
	}
	return s.flushPositions(ctx)
}

// storeFor runs one write on behalf of a player.
func (s *Service) storeFor(ctx context.Context, id leaderboard.PlayerID, write func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	switch err := s.Players.Keep(ctx, id); {
	case errors.Is(err, player.ErrGone):
		return nil // there is nobody to store it for, and no retry would change that
	case err != nil:
		return err
	}
	return write(ctx)
}

// debt is a small write that has to happen, but that nobody waits for.
type debt struct {
	player leaderboard.PlayerID
	write  func(context.Context) error
}

// Owe queues a write on behalf of a player who is stored or retained. It is
// tried until it works, so it must do no harm when it fails.
func (s *Service) Owe(id leaderboard.PlayerID, write func(context.Context) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.debts) < maxOutbox {
		s.debts = append(s.debts, debt{id, write})
		signal(s.urgent)
	}
}

// drain stores the items of a queue that s.mu guards. One that fails goes to
// the back, so that it can hold up no other for ever.
func drain[T any](s *Service, queue *[]T, store func(T) error) error {
	s.mu.Lock()
	items := slices.Clone(*queue)
	s.mu.Unlock()
	for _, item := range items {
		err := store(item)
		s.mu.Lock()
		clear((*queue)[:1])
		if *queue = (*queue)[1:]; err != nil {
			*queue = append(*queue, item)
		}
		s.mu.Unlock()
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) storeRun(ctx context.Context, receipt *Receipt) error {
	holders := s.Boards.Top(receipt.Board, 0, maxBeaten)
	run, err := s.Boards.Submit(ctx, receipt.submission)
	if err != nil {
		return err
	}
	if by := receipt.Board.By; !run.Assisted && (len(holders) == 0 || run.Score.Value(by) < holders[0].Score.Value(by)) {
		var beaten []leaderboard.PlayerID
		for _, holder := range holders {
			if holder.Rank == 1 && holder.Player != run.Player {
				beaten = append(beaten, holder.Player)
			}
		}
		s.RecordSet(receipt.level, run, beaten)
	}
	s.stored.Add(1)
	close(receipt.stored)
	receipt.markTried()
	return nil
}

func (s *Service) flushPositions(ctx context.Context) error {
	s.mu.Lock()
	games := maps.Clone(s.unsaved)
	s.mu.Unlock()
	for slots := range slices.Chunk(slices.Collect(maps.Keys(games)), positionsAtOnce) {
		if err := s.savePositions(ctx, slots, games); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) savePositions(ctx context.Context, slots []Slot, games map[Slot]*Game) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	positions, versions := make([]Position, 0, len(slots)), make(map[Slot]uint64, len(slots))
	for _, slot := range slots {
		position := Position{Slot: slot}
		position.History, position.Done, versions[slot] = games[slot].snapshot()
		switch err := s.Players.Keep(ctx, slot.Player); {
		case err == nil:
			positions = append(positions, position)
		case !errors.Is(err, player.ErrGone):
			return err
		}
	}
	if err := s.Store.SavePositions(ctx, positions); err != nil {
		return err
	}
	// A game stays listed until it is stored as it stands, so that Open never
	// reads a position older than one in memory.
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range slots {
		if game := games[slot]; s.unsaved[slot] == game && game.version.Load() == versions[slot] {
			delete(s.unsaved, slot)
		}
	}
	return nil
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
