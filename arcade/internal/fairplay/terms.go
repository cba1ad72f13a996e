package fairplay

import (
	"errors"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// ErrAttemptUsed is why a later run on a level that gives one attempt is not ranked.
var ErrAttemptUsed = errors.New("this level gives one ranked attempt, and yours is used")

// Terms are those on which one player meets one level. They follow the clock.
type Terms struct {
	referee *Referee
	player  quota.Allowance
	level   levels.Info
	content levels.Key
	// own is the level's own seal, or nil. The others are those of the levels that it would give away.
	own    *Seal
	others []Seal
}

func (t Terms) now() time.Time { return t.referee.config.Now() }

func (t Terms) ownHoldsAt(now time.Time) bool { return t.own != nil && t.own.holdsAt(now) }

// seal returns one that holds now, the level's own before any other, or nil.
func (t Terms) seal() *Seal {
	now := t.now()
	if t.ownHoldsAt(now) {
		return t.own
	}
	for i := range t.others {
		if t.others[i].holdsAt(now) {
			return &t.others[i]
		}
	}
	return nil
}

func (t Terms) rule(thing Thing) rule {
	switch r := ruleFor(thing, t.level.Game.Puzzle, t.seal() != nil); {
	case r == afterWin && !t.won():
		return refused
	case r == afterWin:
		return free
	default:
		return r
	}
}

func (t Terms) won() bool {
	_, won := t.referee.config.Boards.Best(t.player.Visit.Player().ID, t.level)
	return won
}

// Allows reports whether the player may have a thing, if need be as help.
func (t Terms) Allows(thing Thing) bool { return t.rule(thing) != refused }

// Refusal returns why the player may not have a thing, or nil.
func (t Terms) Refusal(thing Thing) error {
	switch seal, things := t.seal(), table[thing].plural; {
	case t.Allows(thing):
		return nil
	case seal == nil && thing == Light:
		return fmt.Errorf("%s stays dark until you have won it", t.level.ID)
	case seal == nil:
		return fmt.Errorf("%s is timed by the server, so it has to be played here", t.level.ID)
	case seal == t.own:
		return fmt.Errorf("there are no %s on %s until %s", things, seal.Name, seal.Until)
	default:
		return fmt.Errorf("that level would give away %s, so it has no %s until %s", seal.Name, things, seal.Until)
	}
}

// Helps reports whether having a thing would make the player assisted, and so needs asking first.
func (t Terms) Helps(thing Thing) bool { return t.rule(thing) == help && !t.Marked() }

// Use has to succeed before a thing is handed over. It records any help, on every connection and for good.
func (t Terms) Use(thing Thing) error {
	if !t.Helps(thing) {
		return t.Refusal(thing)
	}
	return t.referee.marks.add(t.player, t.level.Key, t.content)
}

// Marked reports whether the player has had help with the level, or with a copy of it.
// Nothing helps in a time trial, so a stored mark on one means nothing. Under a level's own
// seal everyone starts alike, whatever they were once shown of a copy.
func (t Terms) Marked() bool {
	keys := []levels.Key{t.level.Key, t.content}
	if t.ownHoldsAt(t.now()) {
		keys = keys[:1]
	}
	return t.level.Game.Puzzle && t.referee.marks.hasAny(t.player.Visit.Player().ID, keys...)
}

// OneAttempt reports whether a run has to be claimed before it starts.
func (t Terms) OneAttempt() bool { return t.oneAttemptAt(t.now()) }

func (t Terms) oneAttemptAt(now time.Time) bool {
	return t.level.Game.OneAttempt && t.ownHoldsAt(now)
}

// Run is what decides where a win counts, besides its moves.
type Run struct {
	Start time.Time
	// Claimed is set if the run is its player's one attempt.
	Claimed bool
	// Pasted is set if any of its moves were pasted or submitted. That makes this run assisted, and no other.
	Pasted bool
}

// dateOf is the time that decides whether a run that wins now came before a close.
func (t Terms) dateOf(run Run) time.Time {
	if t.level.Limit > 0 {
		return run.Start // a run against the clock that began before the close belongs before it
	}
	return t.now()
}

// Counts returns the board that a run goes on if it wins now, or why it goes on none.
func (t Terms) Counts(run Run) (leaderboard.Board, error) {
	dated := t.dateOf(run)
	board := leaderboard.MainBoard(t.level)
	closed := t.own != nil && t.own.Lifted == nil && !t.own.holdsAt(dated) // which makes the main board final
	board.Assisted = run.Pasted || t.Marked() || closed
	if t.oneAttemptAt(dated) && !run.Claimed {
		return board, ErrAttemptUsed
	}
	return board, nil
}
