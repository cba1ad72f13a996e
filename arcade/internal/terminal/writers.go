package terminal

import "sync"

const maxSpareWriters = 16

// writers sends the frames of all terminals. Writing goes deep into the SSH library, and growing a new goroutine's
// stack for that would cost a third as much again. So a writer that has finished waits for another frame.
var writers writerPool

type writerPool struct {
	mu sync.Mutex
	// spare has a channel for each writer that waits. There are never more of them than displays.
	spare    []chan *display
	displays int
}

// join counts a display, until leave.
func (w *writerPool) join() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.displays++
}

func (w *writerPool) leave() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.displays--
	if len(w.spare) > w.displays {
		close(w.takeSpare())
	}
}

// start has a display's frame sent by a goroutine that has nothing else to do.
func (w *writerPool) start(d *display) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.spare) > 0 {
		w.takeSpare() <- d
	} else {
		go w.keepWriting(d)
	}
}

func (w *writerPool) takeSpare() chan *display {
	last := w.spare[len(w.spare)-1]
	w.spare = w.spare[:len(w.spare)-1]
	return last
}

func (w *writerPool) keepWriting(d *display) {
	for next := make(chan *display, 1); d != nil; d = <-next {
		d.send()
		if !w.addSpare(next) {
			return
		}
	}
}

func (w *writerPool) addSpare(next chan *display) (needed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	needed = len(w.spare) < min(w.displays, maxSpareWriters)
	if needed {
		w.spare = append(w.spare, next)
	}
	return needed
}
