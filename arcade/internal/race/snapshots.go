package race

import (
	"sync"

	"ssh-arcade/arcade/internal/live"
)

// Snapshots holds a room as it last stood, for any number of viewers. Each takes a copy of its own, and so
// the room can write every move over the last. The zero value holds an empty room.
type Snapshots struct {
	mu      sync.Mutex
	race    Race
	changes live.Latest[struct{}]
}

// Get returns a copy of the snapshot.
func (s *Snapshots) Get() Race { return s.GetOver(Race{}) }

// GetOver is Get into the memory of a copy that is no longer needed.
func (s *Snapshots) GetOver(earlier Race) Race {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.race.copyOver(earlier)
}

// Changed returns a channel that is closed when the snapshot is next replaced.
func (s *Snapshots) Changed() <-chan struct{} { return s.changes.Changed() }

// Set replaces the snapshot with a copy of a race.
func (s *Snapshots) Set(race Race) {
	s.mu.Lock()
	s.race = race.copyOver(s.race)
	s.mu.Unlock()
	s.changes.Set(struct{}{})
}

func (r Race) copyOver(earlier Race) Race {
	r.Members, r.Racers = append(earlier.Members[:0], r.Members...), append(earlier.Racers[:0], r.Racers...)
	return r
}
