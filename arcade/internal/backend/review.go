package backend

import (
	"context"
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/moderation"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

var errNoPublishing = errors.New("the host has turned publishing off")

// publish follows the host's rule, which does not hold for an admin.
func (c *Client) publish(ctx context.Context, d workshop.Draft) (levels.ID, error) {
	switch rule := c.s.Moderation.Rules().Of(moderation.Publishing); {
	case rule == moderation.On || c.isAdmin():
		return c.s.Workshop.Publish(ctx, c.allowance, d, workshop.Accepted)
	case rule == moderation.Approval:
		return c.s.Workshop.Publish(ctx, c.allowance, d, workshop.Waiting)
	default:
		return levels.ID{}, errNoPublishing
	}
}

// Publication returns a level that the player has published, listed or not.
func (c *Client) Publication(id levels.ID) (workshop.Publication, bool) {
	p, err := c.s.Workshop.Find(id.Number)
	if err != nil || p.ID != id || c.Player(p.By).ID != c.Me().ID {
		return workshop.Publication{}, false
	}
	return p, true
}

// Waiting returns the levels that wait for approval, oldest first.
func (a *Admin) Waiting() []workshop.Publication { return a.s.Workshop.Waiting() }

// Publication returns any community level, listed or not.
func (a *Admin) Publication(id levels.ID) (workshop.Publication, error) {
	if id.Pack != workshop.CommunityPack {
		return workshop.Publication{}, fmt.Errorf("%s is not a community level", id)
	}
	return a.s.Workshop.Find(id.Number)
}

// Show returns the board of a Publication.
func (a *Admin) Show(ctx context.Context, p workshop.Publication) (levels.Level, error) {
	return a.client.printable(a.s.Workshop.WithBoard(ctx, p.Info))
}

// SetReview approves a Publication or rejects it.
func (a *Admin) SetReview(ctx context.Context, id levels.ID, review workshop.Review, reason string) error {
	return a.s.Workshop.SetReview(ctx, id.Number, review, reason)
}
