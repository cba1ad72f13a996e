package host

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Origin is where a pack comes from.
type Origin string

// The origins, as admins read them.
const (
	BuiltIn     Origin = "built-in"
	FromFiles   Origin = "file"
	Added       Origin = "added"
	FromContest Origin = "contest"
	// Published is the origin of the community pack, which is in no catalog but can be hidden like any other.
	Published Origin = "players"
)

// Listing is a pack as an admin sees it.
type Listing struct {
	*levels.Shelf
	Origin Origin
	Offer  levels.Offer
}

// Lend puts the contests' packs in the catalog, in place of all that were lent before.
// One without levels only keeps its name taken.
func (s *Service) Lend(ctx context.Context, packs []Listing) error {
	return s.change(ctx, func() { s.lent = packs })
}

// Include adds packs of files until the next reload.
func (s *Service) Include(ctx context.Context, shelves []*levels.Shelf) error {
	return s.change(ctx, func() { s.files = slices.Concat(s.files, shelves) })
}

// RankOn gives each listed pack its standings, from now on.
func (s *Service) RankOn(ctx context.Context, boards *leaderboard.Leaderboard) error {
	return s.change(ctx, func() { s.boards = boards })
}

func (s *Service) change(ctx context.Context, edit func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit()
	defer s.settings.Set(s.settings.Get())
	return s.restock(ctx)
}

// Listings returns every pack, hidden or not, in the order that players see.
func (s *Service) Listings() []Listing { return s.listings.Get() }

// PackNames returns every name that is taken.
func (s *Service) PackNames() []string { return s.namesBut("") }

func (s *Service) namesBut(origin Origin) (names []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.Listings() {
		if l.Origin != origin {
			names = append(names, l.Name)
		}
	}
	for _, p := range s.lent {
		names = append(names, p.Name)
	}
	return names
}

// CheckName says why a new pack cannot have a name, if it cannot.
func (s *Service) CheckName(name string) error { return s.checkName(name, "") }

func (s *Service) checkName(name string, mayReplace Origin) error {
	if slices.Contains(s.namesBut(mayReplace), name) {
		return fmt.Errorf("the name %s is taken by a pack or a contest", name)
	}
	return levels.CheckPackName(name)
}

// restock puts the packs in the catalog. The caller holds mu.
func (s *Service) restock(ctx context.Context) error {
	listings := s.list()
	s.listings.Set(listings)
	shelves, offers := make([]*levels.Shelf, len(listings)), map[string]levels.Offer{}
	for i, l := range listings {
		shelves[i], offers[l.Name] = l.Shelf, l.Offer
	}
	err := s.rank(ctx)
	s.config.Catalog.Restock(shelves, func(pack string) levels.Offer { return offers[pack] })
	return err
}

// list gives way on a clash of names in favour of what is stored, since that is the same on every node.
func (s *Service) list() []Listing {
	taken, byOrigin := map[string]bool{}, map[Origin][]Listing{}
	place := func(shelf *levels.Shelf, origin Origin, offer levels.Offer) {
		named := shelf.Beside(taken)
		if named != shelf && !slices.ContainsFunc(s.Listings(), func(l Listing) bool { return l.Name == named.Name }) {
			s.config.Log.Warn("two packs have one name", "name", shelf.Name, "origin", origin, "called", named.Name)
		}
		taken[named.Name] = true
		if offer == levels.Listed && s.IsHidden(named.Name) {
			offer = levels.Hidden
		}
		if len(named.Levels) > 0 {
			byOrigin[origin] = append(byOrigin[origin], Listing{named, origin, offer})
		}
	}
	for _, shelf := range s.config.Catalog.BuiltIn() {
		place(shelf, BuiltIn, levels.Listed)
	}
	for _, p := range s.lent {
		place(p.Shelf, p.Origin, p.Offer)
	}
	for _, p := range s.added {
		place(p.shelf, Added, levels.Listed)
	}
	for _, shelf := range s.files {
		place(shelf, FromFiles, levels.Listed)
	}
	return slices.Concat(byOrigin[BuiltIn], byOrigin[FromFiles], byOrigin[Added], byOrigin[FromContest])
}

// rank keeps standings for the listed packs, and for no others.
func (s *Service) rank(ctx context.Context) (err error) {
	if s.boards == nil {
		return nil
	}
	ranked := map[string]*levels.Shelf{}
	for _, l := range s.Listings() {
		if l.Offer != levels.Listed {
			continue
		}
		ranked[l.Name] = l.Shelf
		if s.ranked[l.Name] != l.Shelf {
			err = errors.Join(err, s.boards.Define(ctx, leaderboard.ForPack(l.Pack)))
		}
	}
	for name := range s.ranked {
		if ranked[name] == nil {
			s.boards.Undefine(leaderboard.OfPack(name))
		}
	}
	s.ranked = ranked
	return err
}

// SetPackHidden takes a pack out of every list and command, or puts it back. Its runs are kept.
func (s *Service) SetPackHidden(ctx context.Context, name string, hidden bool) error {
	switch listing, err := s.find(name); {
	case !hidden && s.IsHidden(name): // even if the pack has gone since
	case err != nil:
		return err
	case listing.Offer == levels.Unlisted:
		return fmt.Errorf("%s is a contest that has not ended; cancel it instead", name)
	}
	return s.saved(ctx, s.config.Store.SetPackHidden(ctx, name, hidden))
}

// IsHidden reports whether an admin has hidden the pack of a name.
func (s *Service) IsHidden(name string) bool { return s.hidden.Get()[name] }

func (s *Service) find(name string) (Listing, error) {
	if name == workshop.CommunityPack {
		return Listing{Origin: Published}, nil
	}
	for _, l := range s.Listings() {
		if l.Name == name {
			return l, nil
		}
	}
	return Listing{}, fmt.Errorf("there is no pack %q among those that admin pack list names", name)
}
