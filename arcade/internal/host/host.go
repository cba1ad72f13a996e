// Package host keeps what makes an arcade its host's own: its name, its packs and its admins.
// All of them can change while people play.
package host

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"

	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// DefaultName is that of an arcade whose host has given it none.
const DefaultName = "SSH Arcade"

// Setting names a stored text.
type Setting string

// The settings.
const (
	Name    Setting = "name"
	Welcome Setting = "welcome"
	// reloadOrder changes each time that an admin orders a reload.
	reloadOrder Setting = "reload"
)

// Stored is all that the admins have set, without the files of packs.
type Stored struct {
	Settings map[Setting]string
	Hidden   map[string]bool
	// Packs are in the order of their names.
	Packs []StoredPack
}

// Store keeps what admins set, and tells other nodes of each change.
type Store interface {
	Host(ctx context.Context) (Stored, error)
	SetHostSetting(ctx context.Context, setting Setting, value string) error
	SetPackHidden(ctx context.Context, pack string, hidden bool) error
	// PackFile returns nil if that version of the pack is no longer stored.
	PackFile(ctx context.Context, pack StoredPack) ([]byte, error)
	// PutPack stores a pack in place of any of its name, unless admit refuses it beside those that are stored.
	PutPack(ctx context.Context, pack StoredPack, file []byte, admit func(stored []StoredPack) error) error
	RemovePack(ctx context.Context, name string) error
}

// Config is what a Service works with.
type Config struct {
	Store   Store
	Catalog *levels.Catalog
	Files   Files
	// ReadFiles reads Files anew, and gives none of the taken names to a pack.
	ReadFiles func(taken []string) Files
	// KeysRead is called once the admin keys have been read again.
	KeysRead func()
	Log      *slog.Logger
}

// Service is safe for concurrent use. What players ask of it never waits for a change under way.
type Service struct {
	config   Config
	settings live.Latest[map[Setting]string] // set at every change of anything
	listings live.Latest[[]Listing]
	hidden   live.Latest[map[string]bool]
	admins   atomic.Pointer[map[player.Fingerprint]bool]

	reloading sync.Mutex // taken before mu
	reloaded  string     // the last order that this node has carried out
	problems  []levels.Problem

	mu     sync.Mutex
	files  []*levels.Shelf
	added  []addedPack
	lent   []Listing
	boards *leaderboard.Leaderboard
	ranked map[string]*levels.Shelf
}

// Open loads what admins have set, and stocks the catalog.
func Open(ctx context.Context, config Config) (*Service, error) {
	files := config.Files
	config.Files = Files{}
	s := &Service{config: config, files: files.Shelves, problems: files.Problems}
	s.admins.Store(new(files.Admins))
	err := s.load(ctx)
	s.reloaded = s.settings.Get()[reloadOrder]
	return s, err
}

// Sync catches up with what has been set on other nodes.
func (s *Service) Sync(ctx context.Context) error {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	if err := s.load(ctx); err != nil {
		return err
	}
	return s.followReload(ctx, s.settings.Get()[reloadOrder])
}

func (s *Service) load(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored, err := s.config.Store.Host(ctx)
	if err == nil {
		err = s.loadAdded(ctx, stored.Packs)
	}
	if err != nil {
		return fmt.Errorf("load the host's settings and packs: %w", err)
	}
	s.hidden.Set(stored.Hidden)
	defer s.settings.Set(stored.Settings)
	return s.restock(ctx)
}

// saved ends a change by reading it back, so that memory follows the store whatever other nodes have done meanwhile.
func (s *Service) saved(ctx context.Context, err error) error {
	if err != nil {
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	return s.load(context.WithoutCancel(ctx))
}

// Identity returns the arcade's name, and its welcome text if it has one.
func (s *Service) Identity() (name, welcome string) {
	settings := s.settings.Get()
	return cmp.Or(settings[Name], DefaultName), settings[Welcome]
}

// Set stores a setting, or for an empty value its default.
func (s *Service) Set(ctx context.Context, setting Setting, value string) error {
	return s.saved(ctx, s.config.Store.SetHostSetting(ctx, setting, value))
}

// Changed returns a channel that is closed when the identity or the packs next change.
func (s *Service) Changed() <-chan struct{} { return s.settings.Changed() }

// IsAdmin reports whether a key may run the admin commands now.
func (s *Service) IsAdmin(key player.Fingerprint) bool { return (*s.admins.Load())[key] }

// HasAdmins reports whether any key is an admin's.
func (s *Service) HasAdmins() bool { return len(*s.admins.Load()) > 0 }
