package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/live"
)

// openLive starts the hub.
func (a *Arcade) openLive(_ context.Context, config live.Config, _ string) (*live.Hub, error) {
	hub := live.NewHub(config)
	a.closers = append(a.closers, func() error { hub.Close(); return nil })
	return hub, nil
}
