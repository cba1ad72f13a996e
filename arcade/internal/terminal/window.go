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
	mu            sync.Mutex
	width, height int
	changed       bool   // since the last take
	notify        func() // of a first change; it must not block
}

// NewWindow returns a window of the default size.
func NewWindow() *Window {
	return &Window{width: defaultWidth, height: defaultHeight}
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
	w.Refresh()
}

// Refresh asks for a whole new frame, for when something outside the model has changed.
func (w *Window) Refresh() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.changed && w.notify != nil {
		w.notify()
	}
	w.changed = true
}

func (w *Window) watch(notify func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notify = notify
}

// take returns the size, and whether a whole new frame is needed.
func (w *Window) take() (width, height int, changed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	changed, w.changed = w.changed, false
	return w.width, w.height, changed
}
