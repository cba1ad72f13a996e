package arcade

import (
	"testing"

	"ssh-arcade/arcade/internal/store/pgtest"
)

// newNodes returns two sites on one PostgreSQL database. Each has its own clock.
func newNodes(t *testing.T, changes ...func(*site)) (a, b *site) {
	url := pgtest.URL(t)
	changes = append(changes, func(s *site) { s.config.Store = url })
	return newSite(t, changes...), startSite(t, changes...)
}
