package play

import (
	"slices"

	"ssh-arcade/levels"
)

// Standstill is where a player has left a level. With no Moves, it is at its start, or won.
type Standstill struct {
	Level levels.Key
	Moves int
}

// Unstored returns the player's positions that the store does not have, which are later than any that it has.
// A guest's come latest first.
func (v *Visitor) Unstored() (left []Standstill) {
	for slot, snapshot := range v.service.positions.Of(v.visit.Player().ID) {
		left = append(left, Standstill{slot.Level, snapshot().Done})
	}
	v.guest.mu.Lock()
	defer v.guest.mu.Unlock()
	for _, kept := range slices.Backward(v.guest.list) {
		left = append(left, Standstill{kept.level, kept.saved.Done})
	}
	return left
}
