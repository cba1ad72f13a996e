package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// skipBadSuffix marks an order to reload that takes what is good of a bad file.
const skipBadSuffix = " skip-bad"

// Files is what a node has read from its own disk.
type Files struct {
	Admins   map[player.Fingerprint]bool
	Shelves  []*levels.Shelf
	Problems []levels.Problem
	// KeysErr and LevelsErr say why Admins or Shelves could not be read at all.
	KeysErr, LevelsErr error
}

// Reload reads the files again, and has every other node read its own. If anything is wrong with them here that was
// not wrong before, nothing changes anywhere. The problems that it returns are the new ones.
func (s *Service) Reload(ctx context.Context, skipBad bool) (Files, error) {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	files, fresh := s.readFiles(skipBad)
	report := files
	report.Problems = fresh
	if errors.Is(files.LevelsErr, ErrBadLevels) && files.KeysErr == nil {
		return report, ErrBadLevels
	}
	if err := cmp.Or(files.KeysErr, files.LevelsErr); err != nil {
		return report, fmt.Errorf("nothing has changed: %w", err)
	}
	s.takeKeys(files)
	if err := s.takeLevels(ctx, files); err != nil {
		return report, err
	}
	order := rand.Text()
	if skipBad {
		order += skipBadSuffix
	}
	if err := s.config.Store.SetHostSetting(context.WithoutCancel(ctx), reloadOrder, order); err != nil {
		return report, fmt.Errorf("done on this node, but the others were not told: %w", err)
	}
	s.reloaded = order
	return report, nil
}

// followReload carries out another node's order. Nobody is there to try again, so a bad level file
// does not keep a key in power, nor the reverse.
func (s *Service) followReload(ctx context.Context, order string) error {
	if order == s.reloaded {
		return nil
	}
	s.reloaded = order
	files, fresh := s.readFiles(strings.HasSuffix(order, skipBadSuffix))
	for _, p := range fresh {
		s.config.Log.Warn("problem in a level file", "file", p.Path, "line", p.Line, "cause", p.Message)
	}
	if files.KeysErr == nil {
		s.takeKeys(files)
	} else {
		s.config.Log.Error("cannot reload; this node keeps its admin keys", "error", files.KeysErr)
	}
	if files.LevelsErr == nil {
		s.config.Log.Info("reloaded the levels, as an admin of another node has ordered")
		return s.takeLevels(ctx, files)
	}
	s.config.Log.Error("cannot reload; this node keeps its levels", "error", files.LevelsErr)
	return nil
}

// readFiles also returns the problems that are new.
func (s *Service) readFiles(skipBad bool) (files Files, fresh []levels.Problem) {
	files = s.config.ReadFiles(s.namesBut(FromFiles))
	if files.KeysErr == nil && len(files.Admins) == 0 && len(*s.admins.Load()) > 0 {
		files.KeysErr = errors.New("the file of admin keys has none, which would lock every admin out")
	}
	fresh = newProblems(files.Problems, s.problems)
	if files.LevelsErr == nil && len(refusals(fresh)) > 0 && !skipBad {
		files.LevelsErr = ErrBadLevels
	}
	return files, fresh
}

// newProblems disregards lines, which move when a file is edited.
func newProblems(now, before []levels.Problem) (fresh []levels.Problem) {
	known := map[[2]string]int{}
	for _, p := range before {
		known[[2]string{p.Path, p.Message}]++
	}
	for _, p := range now {
		key := [2]string{p.Path, p.Message}
		known[key]--
		if known[key] < 0 {
			fresh = append(fresh, p)
		}
	}
	return fresh
}

func (s *Service) takeKeys(files Files) {
	s.admins.Store(new(files.Admins))
	s.config.KeysRead()
}

func (s *Service) takeLevels(ctx context.Context, files Files) error {
	s.problems = files.Problems
	return s.change(ctx, func() { s.files = files.Shelves })
}
