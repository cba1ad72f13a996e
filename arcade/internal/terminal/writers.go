package terminal

import "sync/atomic"

// Writing goes deep into the SSH library, and growing a new goroutine's stack for that costs half as much as the write.
// So a writer that has finished waits for another frame, of any terminal, unless enough others are waiting.
const maxSpareWriters = 16

var (
	needsWriter  = make(chan *display)
	spareWriters atomic.Int32
)

// startWrite has a display's frame sent by a goroutine that has nothing else to do.
func startWrite(d *display) {
	select {
	case needsWriter <- d:
	default:
		go keepWriting(d)
	}
}

// keepWriting does not outlive the last display that it has written for.
func keepWriting(d *display) {
	for d != nil {
		d.send()
		d = nextToWrite(d.closed)
	}
}

func nextToWrite(closed <-chan struct{}) *display {
	defer spareWriters.Add(-1)
	if spareWriters.Add(1) > maxSpareWriters {
		return nil
	}
	select {
	case d := <-needsWriter:
		return d
	case <-closed:
		return nil
	}
}
