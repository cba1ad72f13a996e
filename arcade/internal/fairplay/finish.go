package fairplay

import (
	"strings"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// finishPrefix sets the mark of a finish apart from those of help.
const finishPrefix = "finished:"

// NoteFinish records a win that is not going on the main board, if that board is
// a daily's and still open to the run. The win then counts for a streak.
func (t Terms) NoteFinish(run Run) error {
	streaks := t.ownHoldsAt(t.dateOf(run)) && t.own.Lifted == nil
	if !streaks || t.referee.Finished(t.player.Visit.Player().ID, t.level.Key) {
		return nil
	}
	return t.referee.marks.add(t.player, finishPrefix+t.level.Key)
}

// Finished reports whether NoteFinish has recorded a player's win of a level.
func (r *Referee) Finished(id player.ID, level levels.Key) bool {
	return r.marks.hasAny(id, finishPrefix+level)
}

// Finish returns the level that a mark records a finish of, if it is of that kind.
func (m Mark) Finish() (level levels.Key, is bool) {
	key, is := strings.CutPrefix(string(m.Level), finishPrefix)
	return levels.Key(key), is
}
