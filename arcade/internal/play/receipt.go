package play

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

const (
	// What a run counts for in the storage quota, besides its moves and its
	// board. One that is a best also takes memory for good.
	runBytes, bestRunBytes = 256, 1 << 10
	// maxBeaten is how many joint holders of a record hear that it has gone.
	maxBeaten = 50
)

// Receipt says what became of a win.
type Receipt struct {
	Score games.Score
	At    time.Time
	// Board is the one that the run is for, by the game's usual metric.
	Board leaderboard.Board
	// Refusal is why the run is not ranked, or nil. Without one, there is a Ticket.
	Refusal error
	*outbox.Ticket
	// Previous is the player's entry on Board before this run, if Returning.
	Previous  leaderboard.Entry
	Returning bool
	// Record is the best entry on Board before this run, if Contested.
	Record    leaderboard.Entry
	Contested bool
}

// queuedRun is a win on its way to the store. Spool files hold it as JSON.
type queuedRun struct {
	ID       leaderboard.RunID `json:"id"`
	Player   player.ID         `json:"player"`
	Game     string            `json:"game"`
	Name     levels.ID         `json:"name"`
	Level    levels.Key        `json:"level"`
	Board    string            `json:"board"`
	Score    games.Score       `json:"score"`
	Moves    games.Packed      `json:"moves"`
	Assisted bool              `json:"assisted"`
	At       time.Time         `json:"at"`
}

// Submit plays a route that was made elsewhere and, if it wins, enters it as assisted.
func (v *Visitor) Submit(ctx context.Context, level levels.Level, route string) (*Receipt, error) {
	memory := v.share.Hold()
	defer memory.Release()
	if err := memory.Set(len(route) * games.MoveBytes); err != nil {
		return nil, err
	}
	var illegal error
	attempt := NewAttempt(level, Conditions{MaxMoves: MaxMoves})
	err := v.replay(ctx, level.Info, len(route), func() { _, illegal = attempt.history.Follow(route, 0) })
	if err := cmp.Or(err, illegal); err != nil {
		return nil, err
	}
	if !attempt.Position().State.Won() {
		return nil, fmt.Errorf("the route does not win %s: it ends after move %d", level.ID, len(route))
	}
	terms := v.service.Referee.Terms(v.allowance, level)
	if err := terms.Use(fairplay.Submission); err != nil {
		return nil, err
	}
	receipt := v.enter(attempt, terms, fairplay.Run{Start: v.service.Now(), Pasted: true})
	return receipt, receipt.Refusal
}

// enter hands a win to the outbox, which stores it even if the player drops.
func (v *Visitor) enter(attempt *Attempt, terms fairplay.Terms, run fairplay.Run) *Receipt {
	s := v.service
	board, refusal := terms.Counts(run)
	receipt := &Receipt{Score: attempt.Position().Score, Board: board, Refusal: cmp.Or(refusal, attempt.Verdict())}
	receipt.At = s.Now()
	if top := s.Boards.Top(board, 0, 1); len(top) > 0 {
		receipt.Record, receipt.Contested = top[0], true
	}
	receipt.Previous, receipt.Returning = s.Boards.Standing(board, v.visit.Player().ID)
	if receipt.Refusal == nil {
		receipt.Ticket, receipt.Refusal = v.queue(attempt.level.Info, attempt.history.Attempt(), receipt)
	}
	if receipt.Refusal != nil || board.Assisted {
		err := terms.NoteFinish(run)
		if err != nil {
			s.Log.Warn("an unranked win was not kept for its streak", "error", err)
		}
	}
	return receipt
}

func (v *Visitor) queue(level levels.Info, attempt *games.Attempt, receipt *Receipt) (*outbox.Ticket, error) {
	s := v.service
	win, err := leaderboard.NewWin(attempt)
	if err != nil {
		return nil, err
	}
	win.Level = level.Key // a contest's level has a key of its own
	win.Player, win.Assisted, win.At = v.visit.Retain(), receipt.Board.Assisted, receipt.At
	bytes := runBytes
	if s.Boards.Betters(win.Run) {
		bytes = bestRunBytes + len(win.Moves)
	} else {
		win.Moves = nil
	}
	if !receipt.Contested {
		bytes += len(win.Board)
	}
	if err := v.allowance.Store(bytes); err != nil {
		return nil, err
	}
	return s.runs.Add(win.Player, queuedRun{
		ID: leaderboard.RunID(rand.Int64()), Player: win.Player, Game: win.Game.Name, Name: level.ID, Level: win.Level,
		Board: win.Board, Score: win.Score, Moves: win.Moves, Assisted: win.Assisted, At: win.At,
	}, len(win.Board)+len(win.Moves))
}

func (s *Service) storeRun(ctx context.Context, queued queuedRun) error {
	game, known := levels.GameNamed(queued.Game)
	if !known {
		return fmt.Errorf("a run is of the game %q, which this arcade does not have", queued.Game)
	}
	run := leaderboard.Run{
		ID: queued.ID, Player: queued.Player, Game: game, Level: queued.Level,
		Score: queued.Score, Assisted: queued.Assisted, At: queued.At,
	}
	board := leaderboard.Board{Level: run.Level, By: game.Metrics[0]}
	holders := s.Boards.Top(board, 0, maxBeaten)
	own, ranked := s.Boards.Standing(board, run.Player)
	if err := s.Boards.Submit(ctx, leaderboard.Win{Run: run, Board: queued.Board, Moves: queued.Moves}); err != nil {
		return err
	}
	s.stored.Add(1)
	if run.Assisted || s.Players.Hidden(run.Player) || ranked && board.Compare(run.Score, own.Score) >= 0 {
		return nil
	}
	if len(holders) > 0 && board.Compare(run.Score, holders[0].Score) >= 0 {
		s.Bettered(queued.Name, run)
		return nil
	}
	var beaten []player.ID
	for _, holder := range holders {
		if holder.Rank == 1 && holder.Player != run.Player {
			beaten = append(beaten, holder.Player)
		}
	}
	s.RecordSet(queued.Name, run, beaten)
	return nil
}
