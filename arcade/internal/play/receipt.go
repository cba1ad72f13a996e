package play

import (
	"math/rand/v2"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Receipt says what became of a win.
type Receipt struct {
	Score games.Score
	// Board is the one that the run is for, by the game's usual metric.
	Board leaderboard.Board
	// Refusal is why the run is not ranked, or nil.
	Refusal error
	// Previous is the player's entry on Board before this run, if Returning.
	Previous  leaderboard.Entry
	Returning bool
	// Record is the best entry on Board before this run, if Contested.
	Record    leaderboard.Entry
	Contested bool

	level      levels.Info
	submission leaderboard.Submission
	tried      chan struct{}
	triedOnce  sync.Once
	stored     chan struct{}
}

// Tried is closed once the run is refused, stored, or known to be delayed.
func (r *Receipt) Tried() <-chan struct{} { return r.tried }

// Stored is closed once the run is durable and on its boards.
func (r *Receipt) Stored() <-chan struct{} { return r.stored }

// IsStored reports whether Stored is closed.
func (r *Receipt) IsStored() bool {
	select {
	case <-r.stored:
		return true
	default:
		return false
	}
}

func (r *Receipt) markTried() { r.triedOnce.Do(func() { close(r.tried) }) }

// Submit hands a win to the writer, which stores it even if the player drops.
func (seat *Seat) Submit(level levels.Level, log games.Log) *Receipt {
	return seat.submit(level, log, seat.service.Now(), nil)
}

// submit takes the time that decides a daily's day, and any reason not to rank the run.
func (seat *Seat) submit(level levels.Level, log games.Log, dated time.Time, refusal error) *Receipt {
	s := seat.service
	receipt := &Receipt{level: level.Info, Board: MainBoard(level.Info), tried: make(chan struct{}), stored: make(chan struct{})}
	receipt.Board.Assisted = seat.Assisted(level.Key) || daily.Closed(level.ID, dated)
	if top := s.Boards.Top(receipt.Board, 0, 1); len(top) > 0 {
		receipt.Record, receipt.Contested = top[0], true
	}
	if receipt.Score, receipt.Refusal = leaderboard.Verify(level.Board, log); refusal != nil {
		receipt.Refusal = refusal
	}
	if receipt.Refusal != nil {
		receipt.markTried()
		return receipt
	}
	receipt.submission = leaderboard.Submission{
		ID: leaderboard.RunID(rand.Int64()), Player: seat.visit.Retain(),
		Level: level.Board, Log: log, Assisted: receipt.Board.Assisted, At: s.Now(),
	}
	receipt.Previous, receipt.Returning = s.Boards.Standing(receipt.Board, receipt.submission.Player)

	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.outbox) >= maxOutbox {
		receipt.Refusal = ErrBacklog
	} else {
		s.outbox = append(s.outbox, receipt)
		signal(s.urgent)
	}
	if s.failing || receipt.Refusal != nil {
		receipt.markTried()
	}
	return receipt
}
