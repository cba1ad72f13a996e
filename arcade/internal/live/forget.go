package live

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/player"
)

// Forget takes a deleted player's events off the feed, and its name out of the results.
func (h *Hub) Forget(id player.ID) {
	for _, room := range h.allRooms() {
		room.update(func(time.Time) (found bool) {
			for open := range room.openRounds {
				for _, who := range open.racers {
					if who.ID == id && !who.ghost {
						who.Name, who.deleted, found = "", true, true
					}
				}
			}
			return found
		})
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	theirs := func(p post) bool { return p.Who == id }
	h.feed, h.posted = slices.DeleteFunc(h.feed, theirs), slices.DeleteFunc(h.posted, theirs)
	h.changed()
}
