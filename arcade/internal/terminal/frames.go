package terminal

import (
	"context"
	"fmt"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/canvas"
)

const frameInterval = time.Second / 60

// scratch is what a frame needs only while it is being made. Connections share
// these, so an idle one holds nothing but the cells on its screen.
type scratch struct {
	cells []canvas.Cell
	bytes []byte
}

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

// writeFrames keeps the terminal up to date until finished is closed, then
// shows the last frame and restores the terminal.
func writeFrames(t Terminal, host *host, finished <-chan struct{}, stop context.CancelCauseFunc) {
	screen := painter{colors: t.Colors}
	defer func() {
		if restore := screen.restore(nil); len(restore) > 0 {
			_, _ = t.Out.Write(restore) // a client that has gone needs no restoring
		}
	}()
	defer stopOnPanic(stop)

	var lastWrite time.Time
	for last := false; !last; {
		select {
		case <-host.dirty:
		case <-t.Window.changed:
			screen.invalidate()
		case <-finished:
			last = true
		}
		time.Sleep(frameInterval - time.Since(lastWrite))
		wrote, err := writeFrame(t, host, &screen)
		if err != nil {
			stop(fmt.Errorf("write a frame: %w", err))
			return
		}
		if wrote {
			lastWrite = time.Now()
		}
	}
}

func writeFrame(t Terminal, host *host, screen *painter) (wrote bool, err error) {
	s := scratchPool.Get().(*scratch)
	defer scratchPool.Put(s)
	width, height := t.Window.size()
	frame := canvas.New(width, height, s.cells)
	s.cells = frame.Cells()
	drawn, mouse := host.draw(frame)
	if !drawn {
		return false, nil
	}
	if s.bytes = screen.paint(s.bytes[:0], frame, mouse); len(s.bytes) == 0 {
		return false, nil
	}
	_, err = t.Out.Write(s.bytes)
	return true, err
}
