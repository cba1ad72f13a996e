package rush

import (
	"math/rand/v2"

	"ssh-arcade/arcade/internal/outbox"
)

// maxID is the largest whole number that every reader of JSON keeps exactly.
const maxID = 1<<53 - 1

// Leave ends the rush with the score so far, unless it is over.
func (r *Rush) Leave() { r.stop(Left) }

// Close is Leave, and gives back the rush's memory.
func (r *Rush) Close() {
	r.Leave()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.memory.Release()
}

func (r *Rush) stop(why Ending) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.service.config.Now()
	r.settle(now) // a level that was won by now scores, and time that has run out is no shutdown's doing
	if r.service.stopping.Load() {
		why = CutShort
	}
	if r.attempt != nil {
		r.closeLap(Unfinished, now)
	}
	r.end(why)
}

func (r *Rush) end(why Ending) {
	if r.ending != NotOver {
		return
	}
	r.ending = why
	r.stopSupply()
	r.service.remove(r)
	if why != CutShort {
		result := total(r.laps)
		result.ID, result.Player, result.Game = 1+rand.Int64N(maxID), r.player, r.game.Name
		result.Start, result.Inhuman = r.start, r.timing.inhuman()
		r.ticket, r.refusal = r.service.config.Record(result)
	}
	r.changes.Set(struct{}{})
}

// Ticket returns that of a rush which has ended and counts, or why it cannot be stored. For any other, both are nil.
func (r *Rush) Ticket() (*outbox.Ticket, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.ticket, r.refusal
}
