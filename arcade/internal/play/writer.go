package play

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"ssh-arcade/leaderboard"
)

const (
	// saveDelay gathers the moves of all players into one write. It is also the
	// most play that a crash can cost.
	saveDelay    = 300 * time.Millisecond
	retryDelay   = time.Second
	storeTimeout = 5 * time.Second
	// maxOutbox bounds the memory that a long outage can take.
	maxOutbox = 10_000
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
		case <-due:
			due, positions = nil, true
		}
		// A write in progress is finished even at shutdown.
		err := s.flush(context.WithoutCancel(ctx), positions || s.Delayed())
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
	if err := s.flushAssists(ctx); err != nil {
		return err
	}
	if err := s.flushRuns(ctx); err != nil || !positions {
		return err
	}
	return s.flushPositions(ctx)
}

// storeFor runs one write on behalf of a player.
func (s *Service) storeFor(ctx context.Context, id leaderboard.PlayerID, write func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	if err := s.Players.Keep(ctx, id); err != nil {
		return err
	}
	return write(ctx)
}

func (s *Service) flushAssists(ctx context.Context) error {
	s.mu.Lock()
	slots := slices.Clone(s.newAssists)
	s.mu.Unlock()
	for _, slot := range slots {
		if err := s.storeFor(ctx, slot.Player, func(ctx context.Context) error { return s.Store.AddAssist(ctx, slot) }); err != nil {
			return err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.newAssists = slices.Delete(s.newAssists, 0, len(slots))
	return nil
}

func (s *Service) flushRuns(ctx context.Context) error {
	s.mu.Lock()
	receipts := slices.Clone(s.outbox)
	s.mu.Unlock()
	for _, receipt := range receipts {
		err := s.storeFor(ctx, receipt.submission.Player, func(ctx context.Context) error {
			_, err := s.Boards.Submit(ctx, receipt.submission)
			return err
		})
		s.mu.Lock()
		s.outbox[0] = nil
		if s.outbox = s.outbox[1:]; err != nil {
			// To the back, so that one run that can never be stored holds up no other.
			s.outbox = append(s.outbox, receipt)
		}
		s.mu.Unlock()
		if err != nil {
			return err
		}
		close(receipt.stored)
		receipt.markTried()
	}
	return nil
}

func (s *Service) flushPositions(ctx context.Context) error {
	s.mu.Lock()
	games := maps.Clone(s.unsaved)
	s.mu.Unlock()
	if len(games) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	positions, versions := make([]Position, 0, len(games)), make(map[Slot]uint64, len(games))
	for slot, game := range games {
		if err := s.Players.Keep(ctx, slot.Player); err != nil {
			return err
		}
		position := Position{Slot: slot}
		position.History, position.Done, versions[slot] = game.snapshot()
		positions = append(positions, position)
	}
	if err := s.Store.SavePositions(ctx, positions); err != nil {
		return err
	}
	// A game stays listed until it is stored as it stands, so that Open never
	// reads a position older than one in memory.
	s.mu.Lock()
	defer s.mu.Unlock()
	for slot, game := range games {
		if s.unsaved[slot] == game && game.version.Load() == versions[slot] {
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
