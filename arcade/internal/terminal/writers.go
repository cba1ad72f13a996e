package terminal

import "sync/atomic"

const maxSpareWriters = 16

// Writers is the goroutines that send the frames of many terminals. Writing goes deep into the SSH library, and
// a new goroutine would have to grow its stack for each frame. So a writer that has finished waits for another.
type Writers struct {
	next  chan *display
	spare atomic.Int32
}

// NewWriters returns writers for any number of terminals.
func NewWriters() *Writers { return &Writers{next: make(chan *display)} }

// Close ends the spare writers, once no terminal runs.
func (w *Writers) Close() { close(w.next) }

// start has a display's frame sent by a goroutine that has nothing else to do.
func (w *Writers) start(d *display) {
	if w == nil {
		go d.send()
		return
	}
	select {
	case w.next <- d:
	default:
		go w.keepWriting(d)
	}
}

func (w *Writers) keepWriting(d *display) {
	for d != nil {
		d.send()
		d = nil
		if w.spare.Add(1) <= maxSpareWriters {
			d = <-w.next
		}
		w.spare.Add(-1)
	}
}
