package host

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// The bounds on added packs, which every node holds in memory.
const (
	MaxPackBytes = 2 << 20
	maxPacks     = 100
	maxAllBytes  = 32 << 20
	maxAllLevels = 50_000
)

// StoredPack describes an added pack's file, which is stored as it came.
type StoredPack struct {
	Name string
	// Version tells a pack from one that has replaced it.
	Version       string
	Encoding      string
	Walls         levelfile.Digit
	Bytes, Levels int
}

type addedPack struct {
	version string
	shelf   *levels.Shelf
}

// NewPack is a file that an admin wants to add.
type NewPack struct {
	Name    string
	Options levelfile.Options
	// Replace allows an added pack of that name, and SkipBad a file of which only some levels are good.
	Replace, SkipBad bool
}

// ErrBadLevels refuses files of which some part cannot be read.
var ErrBadLevels = errors.New("nothing has changed; mend what is named above, or add --skip-bad to go on without it")

func refusals(problems []levels.Problem) []levels.Problem {
	return slices.DeleteFunc(slices.Clone(problems), func(p levels.Problem) bool { return p.Warning })
}

// CheckPack says why a pack cannot be added, as far as can be told without its file.
func (s *Service) CheckPack(pack NewPack) error {
	if listing, err := s.find(pack.Name); err == nil && listing.Origin == Added && !pack.Replace {
		return errExists(pack.Name)
	}
	return s.checkName(pack.Name, Added)
}

func errExists(name string) error {
	return fmt.Errorf("there is a pack %s already; add --replace to put this one in its place", name)
}

// AddPack stores a pack and lists it. It returns what is amiss in the file, whether or not that refused it.
func (s *Service) AddPack(ctx context.Context, pack NewPack, file []byte) (levels.Pack, []levels.Problem, error) {
	shelf, problems, err := levels.ReadShelf(pack.Name, file, pack.Options)
	switch {
	case err != nil:
		return levels.Pack{}, nil, err
	case len(shelf.Levels) == 0:
		return levels.Pack{}, problems, errors.New("nothing has changed: no level in the file can be played")
	case len(refusals(problems)) > 0 && !pack.SkipBad:
		return levels.Pack{}, problems, ErrBadLevels
	}
	if err := s.CheckPack(pack); err != nil {
		return levels.Pack{}, nil, err
	}
	stored := StoredPack{
		Name: pack.Name, Version: rand.Text(), Encoding: pack.Options.Encoding.String(), Walls: pack.Options.Walls,
		Bytes: len(file), Levels: len(shelf.Levels),
	}
	var refusal error
	err = s.config.Store.PutPack(ctx, stored, file, func(others []StoredPack) error {
		refusal = admit(stored, others, pack.Replace)
		return refusal
	})
	if refusal != nil {
		return levels.Pack{}, nil, refusal
	}
	return shelf.Pack, problems, s.saved(ctx, err)
}

func admit(pack StoredPack, others []StoredPack, replace bool) error {
	packs, bytes, count := 1, pack.Bytes, pack.Levels
	for _, other := range others {
		switch {
		case other.Name != pack.Name:
			packs, bytes, count = packs+1, bytes+other.Bytes, count+other.Levels
		case !replace:
			return errExists(pack.Name)
		}
	}
	if packs > maxPacks || bytes > maxAllBytes || count > maxAllLevels {
		return fmt.Errorf("the limit is %d added packs, with %d levels and %d MiB in all; remove one, or use --levels",
			maxPacks, maxAllLevels, maxAllBytes>>20)
	}
	return nil
}

// RemovePack deletes an added pack. Its runs are kept, and count again if its levels come back.
func (s *Service) RemovePack(ctx context.Context, name string) error {
	s.mu.Lock()
	added := slices.ContainsFunc(s.added, func(p addedPack) bool { return p.shelf.Name == name })
	s.mu.Unlock()
	if added {
		return s.saved(ctx, s.config.Store.RemovePack(ctx, name))
	}
	if _, err := s.find(name); err != nil {
		return err
	}
	return fmt.Errorf("%s did not come by admin pack add, so it can only be hidden", name)
}

// loadAdded reads the packs that it has not read before. The caller holds mu.
func (s *Service) loadAdded(ctx context.Context, packs []StoredPack) error {
	var added []addedPack
	for _, pack := range packs {
		if i := slices.IndexFunc(s.added, func(p addedPack) bool { return p.version == pack.Version }); i >= 0 {
			added = append(added, s.added[i])
			continue
		}
		file, err := s.config.Store.PackFile(ctx, pack)
		if err != nil {
			return err
		}
		if file != nil { // or else a later change follows
			added = append(added, addedPack{pack.Version, s.read(pack, file)})
		}
	}
	s.added = added
	return nil
}

// read returns an empty pack for a file that this release cannot read, which must not keep the arcade from opening.
func (s *Service) read(pack StoredPack, file []byte) (shelf *levels.Shelf) {
	options := levelfile.Options{Walls: pack.Walls}
	err := options.Encoding.UnmarshalText([]byte(pack.Encoding))
	if err == nil {
		shelf, _, err = levels.ReadShelf(pack.Name, file, options)
	}
	if err != nil {
		s.config.Log.Error("cannot read an added pack", "pack", pack.Name, "error", err)
		return levels.NewShelf(levels.Pack{Name: pack.Name}, nil)
	}
	return shelf
}
