package leaderboard

import (
	"context"

	"ssh-arcade/levels"
)

// watch is a channel that is closed when a level's boards change, so that no
// submitter ever waits for a viewer.
type watch struct {
	changed chan struct{}
	viewers int
}

// Watch returns a channel that is closed at the next change to any board of a
// level. Call it before reading the board, so that no change falls in between.
// The end of ctx releases the watch.
func (l *Leaderboard) Watch(ctx context.Context, level levels.Key) <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	w := l.watches[level]
	if w == nil {
		w = &watch{changed: make(chan struct{})}
		l.watches[level] = w
	}
	w.viewers++
	context.AfterFunc(ctx, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		w.viewers--
		if w.viewers == 0 && l.watches[level] == w {
			delete(l.watches, level)
		}
	})
	return w.changed
}

// Refresh tells every viewer to look again, for when something that is shown
// beside the scores, such as a name, has changed.
func (l *Leaderboard) Refresh() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for level := range l.watches {
		l.announce(level)
	}
}

func (l *Leaderboard) announce(level levels.Key) {
	if w := l.watches[level]; w != nil {
		close(w.changed)
		delete(l.watches, level)
	}
}
