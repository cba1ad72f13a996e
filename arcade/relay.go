package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/store/relay"
)

// openLive starts the hub, and links it to the other nodes if there is the URL of a shared database.
func (a *Arcade) openLive(_ context.Context, config live.Config, url string) (*live.Hub, error) {
	if url != "" {
		database, err := relay.New(url, a.log)
		if err != nil {
			return nil, err
		}
		a.closers = append(a.closers, func() error { database.Close(); return nil })
		config.Cluster = &live.Cluster{Relay: database, Arbiter: database, Players: a.services.Players}
	}
	hub := live.NewHub(config)
	a.closers = append(a.closers, func() error { hub.Close(); return nil })
	return hub, nil
}
