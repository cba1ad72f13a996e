package backend

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// A file costs one of quota.Submission for so many moves that are checked. Storing a run counts as movesPerRun more.
const movesPerSubmission, movesPerRun = 20_000, 1000

// Submission is a file of boards and their solutions, on its way to a pack.
type Submission struct {
	Pack     string
	Read     func() ([]byte, error)
	Encoding levelfile.Encoding
}

// Fate is what became of a route in a file.
type Fate string

// The fates.
const (
	// Entered is a run on a level where the player had no assisted one, and Bettered is one that beats theirs.
	Entered  Fate = "entered"
	Bettered Fate = "bettered"
	// Unchanged wins, but betters no assisted run of the player's. It is not stored.
	Unchanged Fate = "unchanged"
	// Skipped is a saved game that is not meant to win.
	Skipped Fate = "skipped"
	Failed  Fate = "failed"
)

// Outcome is a route's row in a Report.
type Outcome struct {
	// Line and Title are those in the file.
	Line  int
	Title string
	// Level is the zero ID if the board is none of the pack's.
	Level levels.ID
	Fate  Fate
	// Score is zero unless the route wins.
	Score games.Score
	// Reason is set for Skipped and Failed.
	Reason error
}

// Report says what became of a Submission.
type Report struct {
	// Outcomes are in the order of the file.
	Outcomes []*Outcome
	// Unsolved counts the boards that came without a route.
	Unsolved int
}

// batch is a Submission while it is entered.
type batch struct {
	*Client
	Report
	// credit is the number of moves that have been paid for and not yet checked.
	credit int
}

// SubmitPack enters the solutions in a file on the levels of a pack that have
// their boards. The error is for the file as a whole; a bad route or board is an Outcome.
func (c *Client) SubmitPack(ctx context.Context, s Submission) (Report, error) {
	pack, err := c.collection(ctx, s.Pack)
	if err != nil {
		return Report{}, err
	}
	if !slices.ContainsFunc(pack.Levels, func(level levels.Info) bool { return level.Game.Undo }) {
		return Report{}, fmt.Errorf("%s is timed by the server, so it has to be played here", pack.Name)
	}
	if err := c.allowance.Spend(quota.Submission); err != nil {
		return Report{}, err
	}
	boards, bare, err := c.readBoards(ctx, s)
	if err != nil {
		return Report{}, err
	}
	matched, err := c.match(ctx, pack, boards)
	if err != nil {
		return Report{}, err
	}
	b := &batch{Client: c, Report: Report{Unsolved: bare}, credit: movesPerSubmission}
	for _, board := range boards {
		if board.refusal != nil {
			b.refuse(board, levels.ID{}, board.refusal)
		}
	}
	for _, i := range slices.Sorted(maps.Keys(matched)) {
		b.submitLevel(ctx, pack.Levels[i].ID, matched[i])
		if ctx.Err() != nil {
			return Report{}, context.Cause(ctx)
		}
	}
	slices.SortFunc(b.Outcomes, func(x, y *Outcome) int { return x.Line - y.Line })
	return b.Report, nil
}

// add begins a route's row, as Unchanged unless there is a reason against it.
func (b *batch) add(board *sentBoard, saved levelfile.Saved, id levels.ID, reason error) *Outcome {
	outcome := &Outcome{Line: saved.Line, Title: board.title, Level: id, Fate: Unchanged, Reason: reason}
	switch {
	case errors.Is(reason, levelfile.ErrReverse), saved.InProgress && errors.Is(reason, levels.ErrUnfinished):
		outcome.Fate = Skipped
	case reason != nil:
		outcome.Fate = Failed
	}
	b.Outcomes = append(b.Outcomes, outcome)
	return outcome
}

func (b *batch) refuse(board *sentBoard, id levels.ID, reason error) {
	for _, saved := range board.saved {
		b.add(board, saved, id, reason)
	}
}

func (b *batch) pay(moves int) error {
	for ; b.credit < moves; b.credit += movesPerSubmission {
		if err := b.allowance.Spend(quota.Submission); err != nil {
			return err
		}
	}
	b.credit -= moves
	return nil
}
