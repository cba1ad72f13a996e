package terminal

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/canvas"
)

const (
	frameInterval = time.Second / 60
	// frameBurst frames may follow each other at once, so that a key does not
	// wait because a clock has just ticked.
	frameBurst = 4
	// repaintInterval follows a whole new frame, which costs as much as twenty
	// others, and which a client can ask for at will by resizing.
	repaintInterval = time.Second / 8
	// maxWrite is small because SSH keeps, for each connection, two buffers as
	// large as the largest write.
	maxWrite = 960
)

// Connections share what a frame needs: its cells until it is painted, and its bytes until they are written.
var (
	cellPool    = sync.Pool{New: func() any { return new(canvas.Patch) }}
	scratchPool = sync.Pool{New: func() any { return new(scratch) }}
)

type scratch struct{ bytes []byte }

// display keeps a terminal up to date with a model. It borrows a goroutine
// while it writes, so a slow client holds up no key.
type display struct {
	out    io.Writer
	window *Window
	model  Model
	stop   context.CancelCauseFunc

	painter painter
	nextDue time.Time
	// retry has the program call update again.
	retry *time.Timer

	writes  sync.WaitGroup
	mu      sync.Mutex
	writing *scratch // nil between writes
	skipped bool     // a frame, during this write
}

func newDisplay(t *Terminal, model Model, retry func(), stop context.CancelCauseFunc) *display {
	d := &display{out: t.Out, window: t.Window, model: model, stop: stop}
	d.painter = painter{colors: t.Profile.Colors, asksWidth: !t.Profile.ASCII}
	d.retry = time.AfterFunc(time.Hour, retry)
	d.retry.Stop()
	writers.join()
	d.window.watch(func() { d.retry.Reset(0) })
	return d
}

// update sends a frame now if it may, and otherwise as soon as it may.
func (d *display) update() {
	d.mu.Lock()
	writing := d.writing != nil
	d.skipped = writing
	d.mu.Unlock()
	if writing || !d.takeTurn() {
		return
	}
	frame := d.draw()
	if len(frame.bytes) == 0 {
		scratchPool.Put(frame)
		return
	}
	d.writing, d.skipped = frame, d.painter.unfinished // without the lock, since no write is under way
	d.writes.Add(1)
	writers.start(d)
}

// send writes the frame that update has left, and asks for any that was skipped meanwhile.
func (d *display) send() {
	defer d.writes.Done()
	d.write(d.writing)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.writing = nil
	if d.skipped {
		d.retry.Reset(0)
	}
}

func (d *display) takeTurn() bool {
	now := time.Now()
	if wait := d.nextDue.Sub(now); wait > 0 {
		d.retry.Reset(wait)
		return false
	}
	if earliest := now.Add(-(frameBurst - 1) * frameInterval); d.nextDue.Before(earliest) {
		d.nextDue = earliest
	}
	d.nextDue = d.nextDue.Add(frameInterval)
	return true
}

// draw returns the bytes that bring the terminal up to date. After a panic there are none.
func (d *display) draw() (s *scratch) {
	defer stopOnPanic(d.stop)
	s = scratchPool.Get().(*scratch)
	s.bytes = s.bytes[:0]
	width, height, changed := d.window.take()
	if changed && d.painter.entered {
		d.painter.invalidate()
		d.nextDue = time.Now().Add(repaintInterval)
	}
	patch := cellPool.Get().(*canvas.Patch)
	defer cellPool.Put(patch)
	patch.Reset(width, height)
	if patcher, can := d.model.(Patcher); can && d.painter.shows(width, height) && patcher.Patch(patch) {
		s.bytes = d.painter.patch(s.bytes, patch, d.model.WantsMouse())
	} else {
		frame := canvas.New(width, height, patch.Frame().Cells())
		d.model.Draw(frame)
		s.bytes = d.painter.paint(s.bytes, frame, d.model.WantsMouse())
	}
	if len(s.bytes) > maxWrite { // it goes in parts, which a terminal that can should show together
		s.bytes = slices.Insert(s.bytes, 0, []byte(ansi.SetModeSynchronizedOutput)...)
		s.bytes = append(s.bytes, ansi.ResetModeSynchronizedOutput...)
	}
	if copier, copies := d.model.(Copier); copies {
		if text := copier.TakeClipboard(); text != "" {
			s.bytes = append(s.bytes, ansi.SetSystemClipboard(text)...)
		}
	}
	return s
}

func (d *display) write(frame *scratch) {
	defer stopOnPanic(d.stop)
	defer scratchPool.Put(frame)
	for part := range slices.Chunk(frame.bytes, maxWrite) {
		if _, err := d.out.Write(part); err != nil {
			d.stop(fmt.Errorf("write a frame: %w", err))
			return
		}
	}
}

// close shows the last frame and restores the terminal. The program has ended.
func (d *display) close(work func(func())) {
	d.window.watch(nil)
	d.writes.Wait()
	writers.leave()
	d.retry.Stop()
	last := new(scratch)
	work(func() { last = d.draw() })
	d.write(last)
	if restore := d.painter.restore(nil); len(restore) > 0 {
		_, _ = d.out.Write(restore) // a client that has gone needs no restoring
	}
}
