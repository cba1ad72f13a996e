package workshop

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Review is how a level stands with the admins. It is stored by these names.
type Review string

// The states. A level that needs no approval is Accepted from the start.
const (
	Accepted Review = ""
	Waiting  Review = "waiting"
	// Rejected stays until its publisher withdraws it or hands it in again, so that the reason can be read.
	Rejected Review = "rejected"
)

// Waiting returns the levels that wait for approval, oldest first, without those of hidden players.
func (w *Workshop) Waiting() (list []Publication) {
	for _, p := range w.published.Get() {
		if p.Review == Waiting && !w.config.Players.Hidden(p.By) {
			list = append(list, w.credited(p))
		}
	}
	return list
}

// SetReview approves a level or rejects it.
func (w *Workshop) SetReview(ctx context.Context, number int, review Review, reason string) error {
	err := w.config.Store.SetReview(ctx, number, review, reason)
	switch {
	case errors.Is(err, levels.ErrNotFound):
		return notPublished(number)
	case err != nil:
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	return w.Reload(context.WithoutCancel(ctx))
}

// rejectedTwin matches the level that handing in a board again replaces.
func (w *Workshop) rejectedTwin(author player.ID, key levels.Key) func(Publication) bool {
	return func(p Publication) bool {
		return p.Key == key && p.Review == Rejected && w.config.Players.Get(p.By).ID == author
	}
}

// without returns the levels less some. The caller holds writing, and may append: nobody
// reads past the length that they were given.
func (w *Workshop) without(unwanted func(Publication) bool) []Publication {
	published := w.published.Get()
	if !slices.ContainsFunc(published, unwanted) {
		return published
	}
	return slices.DeleteFunc(slices.Clone(published), unwanted)
}
