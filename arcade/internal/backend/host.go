package backend

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// Identity returns the arcade's name, and its welcome text if it has one. Each is one line of plain text.
func (c *Client) Identity() (name, welcome string) { return c.s.Host.Identity() }

// ArcadeName returns the name alone.
func (c *Client) ArcadeName() string {
	name, _ := c.Identity()
	return name
}

// HostChanged returns a channel that is closed when the identity or the packs next change.
func (c *Client) HostChanged() <-chan struct{} { return c.s.Host.Changed() }

// listings returns every pack that the host can hide.
func (c *Client) listings() []host.Listing {
	community := host.Listing{Shelf: &levels.Shelf{Pack: c.s.Workshop.Community(nil)}, Origin: host.Published}
	switch {
	case c.s.Host.IsHidden(community.Name):
		community.Offer = levels.Hidden
	case len(community.Levels) == 0:
		return c.s.Host.Listings()
	}
	return append(slices.Clip(c.s.Host.Listings()), community)
}

// community returns the community's levels of a game, or none while the host hides that pack.
func (c *Client) community(game *levels.Game) levels.Pack {
	pack := c.s.Workshop.Community(game)
	if c.s.Host.IsHidden(pack.Name) {
		pack.Levels = nil
	}
	return pack
}

func (c *Client) communityInfo(number int) (levels.Info, error) {
	if c.s.Host.IsHidden(workshop.CommunityPack) {
		return levels.Info{}, fmt.Errorf("%w: the host has hidden the community pack", levels.ErrNotFound)
	}
	return c.s.Workshop.Info(number)
}

// unofferedPacks are the hidden ones, and those of running contests.
func (c *Client) unofferedPacks() (packs []levels.Pack) {
	for _, listing := range c.listings() {
		if listing.Offer != levels.Listed {
			packs = append(packs, listing.Pack)
		}
	}
	return packs
}

// EnforceBans ends the sessions that a ban or a rule keeps out, such as that of a key which is no longer an admin's.
func (b *Backend) EnforceBans() {
	b.services.Sessions.End(b.banned)
	b.EnforceEntry()
}

// AllPacks returns every pack that can be hidden, whether it is or not.
func (a *Admin) AllPacks() []host.Listing { return a.client.listings() }

// AddPack adds the file that read gives. It returns what is amiss in the file, whether or not that refused it.
func (a *Admin) AddPack(
	ctx context.Context, pack host.NewPack, read func() ([]byte, error),
) (levels.Pack, []levels.Problem, error) {
	if err := a.s.Host.CheckPack(pack); err != nil {
		return levels.Pack{}, nil, err
	}
	file, err := read()
	_, dismissed := a.client.Admin() // a pipe can stay open for longer than a key is an admin's
	if err := cmp.Or(err, dismissed); err != nil {
		return levels.Pack{}, nil, err
	}
	return a.s.Host.AddPack(ctx, pack, file)
}
