package game

import (
	"cmp"
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/words"
)

func (m *model) undo() {
	before, jump := m.game.Position().Score.Moves, m.game.Timeline().UndoesJump()
	undone, _ := m.game.Do(play.UndoAction) // only a new move can be refused
	if !undone {
		return
	}
	if jump {
		m.Notify("You are back where you were.")
		m.resetCoach()
	}
	m.jumped(before, nil)
}

// rewind undoes until the position is not known to be lost.
func (m *model) rewind() {
	for undone := true; undone && m.coach.lost; {
		undone, _ = m.game.Do(play.UndoMove)
		m.coach.notice()
	}
	m.after(true, nil)
}

func (m *model) redo() {
	before := m.game.Position().Score.Moves
	moved, err := m.game.Do(play.RedoAction)
	if moved {
		m.jumped(before, err)
	} else {
		m.after(false, err)
	}
}

// jumped follows up on an action that may have gone further than one move.
func (m *model) jumped(before int, refusal error) {
	if distance := m.game.Position().Score.Moves - before; distance > 1 || distance < -1 {
		m.resetCoach()
	}
	m.panelHidden = false
	m.after(true, refusal)
}

func (m *model) resetCoach() {
	if m.coach != nil {
		m.coach.reset()
	}
}

func (m *model) restart() {
	before := m.game.Position().Score.Moves
	if err := m.game.Restart(); err != nil {
		m.Fail(err)
		return
	}
	if before > 1 && m.shown == play.Playing && m.undoable() {
		m.Notify("Restarted. u brings back your " + words.Count(before, "move") + ".")
	}
	m.view = board.View{}
	m.jumped(before, nil)
}

// askRestart asks only where starting again would cost the one ranked attempt.
func (m *model) askRestart() {
	if m.game.OneAttempt() && !m.game.Spent() {
		m.unlessRunning(m.restart)
	} else {
		m.restart()
	}
}

// Paste plays a route from here. Against the clock that would be an edge.
func (m *model) Paste(text string) {
	if !m.undoable() || m.shown != play.Playing {
		m.IgnorePaste()
		return
	}
	route, err := m.ReadRoute(m.Life(), []byte(text))
	if err != nil {
		m.Fail(fmt.Errorf("the paste is ignored: %w", err))
		return
	}
	before := m.game.Position().Score.Moves
	moves, err := m.game.Follow(m.Life(), route)
	played := "Played " + words.Count(moves, "pasted move") +
		". A win with them goes on the assisted board; u takes them back."
	switch {
	case moves == 0:
		m.Fail(fmt.Errorf("nothing of the paste is played: %w", cmp.Or(err, errors.New("it holds no moves"))))
		return
	case err != nil:
		m.Notify(played + " " + screen.Sentence(err))
	case m.game.Phase() != play.Won:
		m.Notify(played)
	}
	m.jumped(before, nil)
}
