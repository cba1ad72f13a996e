package quota

import (
	"cmp"
	"errors"
	"io"
)

// The memory that connections may hold for long games, large boards, replays and
// replies. The collector takes as much again.
const (
	freeBytes    = 48 << 10
	addressBytes = 16 << 20
	serverBytes  = 64 << 20
)

// Why memory is refused.
var (
	ErrAddressMemory = errors.New("the connections from your address hold too much of the arcade's memory; close one, or try again later")
	ErrServerMemory  = errors.New("the arcade is short of memory just now; try again in a moment")
)

// Hold is the memory that one thing takes.
type Hold struct {
	share *Share
	bytes int
}

// Hold returns a hold on nothing.
func (s *Share) Hold() *Hold { return &Hold{share: s} }

// Set changes the number of bytes held. Only growth can be refused.
func (h *Hold) Set(bytes int) error {
	h.share.machine.mu.Lock()
	defer h.share.machine.mu.Unlock()
	err := h.share.grow(bytes - h.bytes)
	if err == nil {
		h.bytes = bytes
	}
	return err
}

// Release gives the memory back.
func (h *Hold) Release() { _ = h.Set(0) }

// Reader returns a reader that holds some times the bytes that have been read, and fails if that is refused.
func (h *Hold) Reader(from io.Reader, times int) io.Reader { return &heldReader{h, from, times, 0} }

type heldReader struct {
	hold        *Hold
	from        io.Reader
	times, read int
}

func (r *heldReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	r.read += n
	return n, cmp.Or(r.hold.Set(r.read*r.times), err)
}

// grow needs the machine's lock.
func (s *Share) grow(by int) error {
	if s.closed || s.unlimited() {
		return nil
	}
	m := s.machine
	counted := max(s.bytes+by, freeBytes) - max(s.bytes, freeBytes)
	switch {
	case counted > 0 && float64(m.bytesOf[s.network]+counted) > addressBytes*m.addressScale:
		return ErrAddressMemory
	case counted > 0 && float64(m.bytes+counted) > serverBytes*m.serverScale:
		return ErrServerMemory
	}
	s.bytes += by
	m.bytes += counted
	m.bytesOf[s.network] += counted
	if m.bytesOf[s.network] == 0 {
		delete(m.bytesOf, s.network)
	}
	return nil
}

// Held returns the bytes that all connections hold beyond their free share.
func (m *Machine) Held() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.bytes
}
