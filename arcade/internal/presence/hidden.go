package presence

import (
	"math"

	"ssh-arcade/arcade/internal/player"
)

// HideBy leaves some players out of the lobby, the feed and every search. The function is
// asked under the hub's lock. When its answer for a player changes, call Refresh.
func (h *Hub) HideBy(hidden func(player.ID) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.hidden = hidden
}

func hideNobody(player.ID) bool { return false }

// Everyone is Who for an admin, with the hidden players.
func (h *Hub) Everyone() []Person {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.list(math.MaxInt, hideNobody)
}

func (h *Hub) online() (count int) {
	for id := range h.people {
		if !h.hidden(id) {
			count++
		}
	}
	return count
}
