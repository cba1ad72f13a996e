package arcade

import (
	"context"

	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/store"
)

func (a *Arcade) openModeration(context.Context, *store.Store) error {
	a.services.Moderation = new(moderation.Service)
	return nil
}

func (a *Arcade) startModeration(context.Context) error { return nil }
