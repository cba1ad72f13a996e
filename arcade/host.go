package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/store"
)

func (a *Arcade) openHost(context.Context, *store.Store) error {
	a.services.Host = new(host.Service)
	return nil
}

func (a *Arcade) startHost(context.Context) error { return nil }
