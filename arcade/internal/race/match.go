package race

import (
	"slices"

	"ssh-arcade/arcade/internal/player"
)

// WinsNeeded rounds win a match. Players who reach it together go on until one leads.
const WinsNeeded = 3

// Match is the running score of those who have raced in it. It is never changed in place, so snapshots share it.
type Match []Tally

// Tally is how many rounds of a match one racer has won.
type Tally struct {
	// ID is zero for the ghost.
	ID   player.ID `json:",omitempty"`
	Wins int       `json:",omitempty"`
}

const ghostID player.ID = 0

func (m Match) index(id player.ID) int {
	return slices.IndexFunc(m, func(t Tally) bool { return t.ID == id })
}

// Wins returns how many rounds a racer has won.
func (m Match) Wins(id player.ID) int {
	if i := m.index(id); i >= 0 {
		return m[i].Wins
	}
	return 0
}

// Ranked returns the tallies, most wins first.
func (m Match) Ranked() []Tally {
	return slices.SortedStableFunc(slices.Values(m), func(a, b Tally) int { return b.Wins - a.Wins })
}

// Winner returns who has won the match, if anyone has.
func (m Match) Winner() (id player.ID, decided bool) {
	if len(m) < 2 {
		return 0, false
	}
	leader := slices.MaxFunc(m, func(a, b Tally) int { return a.Wins - b.Wins })
	level := func(t Tally) bool { return t.Wins == leader.Wins && t.ID != leader.ID }
	return leader.ID, leader.Wins >= WinsNeeded && !slices.ContainsFunc(m, level)
}

// Counts reports whether a round is part of the match. One against the ghost is only practice while people play one.
func (m Match) Counts(racers []Racer) bool {
	return !slices.ContainsFunc(racers, func(racer Racer) bool { return m.index(racer.ID) < 0 })
}

// entering returns the match that a round begins in. It is a new one if this one is decided, if fewer than two
// of its players are still seated, or if it was against the ghost and the round has other racers.
func (m Match) entering(racers []Racer, seated func(player.ID) bool) Match {
	next := slices.DeleteFunc(slices.Clone(m), func(t Tally) bool { return t.ID != ghostID && !seated(t.ID) })
	_, decided := m.Winner()
	switch {
	case decided || len(next) < 2 || m.index(ghostID) >= 0 && !m.Counts(racers):
		next = nil
	case slices.ContainsFunc(racers, func(racer Racer) bool { return racer.Ghost }):
		return next
	}
	for _, racer := range racers {
		if next.index(racer.ID) < 0 {
			next = append(next, Tally{ID: racer.ID})
		}
	}
	return next
}

// after returns the match with a win for each racer who came first in a round.
func (m Match) after(racers []Racer) Match {
	next := slices.Clone(m)
	for _, racer := range racers {
		if racer.Place == 1 && m.Counts(racers) {
			next[m.index(racer.ID)].Wins++
		}
	}
	return next
}

// renamed returns the match with one player's wins under another ID, as a guest has on coming back.
func (m Match) renamed(from, to player.ID) Match {
	next := slices.Clone(m)
	if i := m.index(from); i >= 0 && m.index(to) < 0 {
		next[i].ID = to
	}
	return next
}

// score returns the room's match as it stands.
func (r *room) score() Match {
	if r.round == nil || !r.round.ended {
		return r.match
	}
	return r.match.after(r.round.snapshot())
}
