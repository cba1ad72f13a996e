package fairplay

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/levels"
)

// markBytes is what a mark counts for in the storage quota.
const markBytes = 256

// Mark records that a player has had help with a level, or with a level's content, or else a Finish.
type Mark struct {
	Player player.ID  `json:"player"`
	Level  levels.Key `json:"level"`
}

// Help returns the level that a mark records help with. A mark on a content has none, but comes with one that has.
func (m Mark) Help() (level levels.Key, is bool) {
	_, isFinish := m.Finish()
	return m.Level, !isFinish && !strings.HasPrefix(string(m.Level), contentPrefix)
}

// Store keeps marks.
type Store interface {
	Marks(ctx context.Context) ([]Mark, error)
	MarksOf(ctx context.Context, id player.ID) ([]Mark, error)
	AddMark(ctx context.Context, mark Mark) error
}

type marks struct {
	store Store
	queue *outbox.Queue[Mark]

	mu  sync.Mutex
	all map[Mark]bool
}

func openMarks(ctx context.Context, store Store, box *outbox.Outbox) (*marks, error) {
	stored, err := store.Marks(ctx)
	if err != nil {
		return nil, fmt.Errorf("load the use of help: %w", err)
	}
	m := &marks{store: store, all: make(map[Mark]bool, len(stored))}
	m.note(stored...)
	m.queue = outbox.NewQueue(box, "assist", func(ctx context.Context, mark Mark) error {
		m.note(mark) // one from before a restart is not in memory
		return store.AddMark(ctx, mark)
	})
	return m, nil
}

func (m *marks) note(list ...Mark) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, mark := range list {
		m.all[mark] = true
	}
}

func (m *marks) hasAny(id player.ID, keys ...levels.Key) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.ContainsFunc(keys, func(key levels.Key) bool { return m.all[Mark{id, key}] })
}

func (m *marks) add(who quota.Allowance, keys ...levels.Key) error {
	if err := who.Store(len(keys) * markBytes); err != nil {
		return err
	}
	for _, key := range keys {
		mark := Mark{who.Visit.Retain(), key}
		if _, err := m.queue.Add(mark.Player, mark, 0); err != nil {
			return err
		}
		m.note(mark)
	}
	return nil
}

// Refresh learns of help that a player has had on another node.
func (r *Referee) Refresh(ctx context.Context, id player.ID) error {
	stored, err := r.marks.store.MarksOf(ctx, id)
	r.marks.note(stored...)
	return err
}

// Merge makes into answer for the help that from has had.
func (r *Referee) Merge(from, into player.ID) {
	r.marks.mu.Lock()
	defer r.marks.mu.Unlock()
	for mark := range r.marks.all {
		if mark.Player == from {
			r.marks.all[Mark{into, mark.Level}] = true
		}
	}
}

// Forget drops the marks of a deleted player.
func (r *Referee) Forget(id player.ID) {
	r.marks.mu.Lock()
	defer r.marks.mu.Unlock()
	maps.DeleteFunc(r.marks.all, func(mark Mark, _ bool) bool { return mark.Player == id })
}
