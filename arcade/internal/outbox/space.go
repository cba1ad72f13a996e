package outbox

// entryBytes is about what a waiting write takes besides its value.
const entryBytes = 400

// space bounds the bytes that wait. The larger a write, the sooner it is refused,
// so long runs cannot crowd out short ones, nor runs the smallest marks.
type space struct{ used, limit int }

// take changes what one write takes, unless it grows and does not fit.
func (s *space) take(before, after int) error {
	limit := s.limit
	switch {
	case after > 16<<10:
		limit /= 2
	case after > entryBytes:
		limit -= limit / 8
	}
	if after > before && s.used+after-before > limit {
		return ErrFull
	}
	s.used += after - before
	return nil
}

func (s *space) free(bytes int) { s.used -= bytes }
