package terminal

import "sync"

// A client may claim any size, and every cell costs memory.
const (
	maxWidth, maxHeight         = 320, 100
	defaultWidth, defaultHeight = 80, 24
)

// Window holds the latest size of a terminal. Resizing never blocks, whether
// or not a program is running yet.
type Window struct {
	changed chan struct{}

	mu            sync.Mutex
	width, height int
}

// NewWindow returns a window of the default size.
func NewWindow() *Window {
	return &Window{changed: make(chan struct{}, 1), width: defaultWidth, height: defaultHeight}
}

// Resize records a new size. A side that is not known (zero) gets its default.
func (w *Window) Resize(width, height int) {
	if width <= 0 {
		width = defaultWidth
	}
	if height <= 0 {
		height = defaultHeight
	}
	w.mu.Lock()
	w.width, w.height = min(width, maxWidth), min(height, maxHeight)
	w.mu.Unlock()
	signal(w.changed)
}

// Refresh asks for a whole new frame, for when something outside the model has changed.
func (w *Window) Refresh() { signal(w.changed) }

func (w *Window) size() (width, height int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.width, w.height
}

// signal leaves at most one notice in a channel of capacity one.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
