package arcade

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/term"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

// localKey stands for the one player of a local arcade. No SSH key has this fingerprint.
const localKey player.Fingerprint = "local"

// Play runs the arcade on a local terminal until the player leaves or ctx ends.
// The target is a level's name, a file or folder of levels, a .maze file to make,
// or empty for the lobby.
func (a *Arcade) Play(ctx context.Context, in, out *os.File, target string) error {
	a.services.Search.Local = true
	client := a.backend.Connect(localKey, netip.Addr{})
	defer client.Leave()
	start, err := a.startAt(ctx, client, target)
	if err != nil {
		return err
	}
	if !term.IsTerminal(int(in.Fd())) || !term.IsTerminal(int(out.Fd())) {
		return errors.New("playing needs a terminal on stdin and stdout")
	}
	cooked, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return fmt.Errorf("set up the terminal: %w", err)
	}
	defer term.Restore(int(in.Fd()), cooked) //nolint:errcheck // fails only if the terminal has gone

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	window := terminal.NewWindow()
	measure := func() {
		if width, height, err := term.GetSize(int(out.Fd())); err == nil {
			window.Resize(width, height)
		}
	}
	measure()
	go watchSize(ctx, out, measure)

	local := &terminal.Terminal{In: in, Out: out, Window: window, Profile: terminal.ProfileOf(os.Environ())}
	err = ui.Run(ctx, local, client, &start)
	if ctx.Err() != nil {
		return nil // a signal is a way to leave
	}
	return err
}

func (a *Arcade) startAt(ctx context.Context, client *backend.Client, target string) (backend.Start, error) {
	if target == "" {
		return backend.Start{}, nil
	}
	id, notAName := levels.ParseID(target)
	switch _, err := os.Stat(target); {
	case err == nil:
		start, err := a.startAtFile(ctx, client, target)
		if err != nil {
			return start, fmt.Errorf("%s: %w", target, err)
		}
		return start, nil
	case notAName == nil:
		game, err := client.Play(ctx, id)
		return backend.Start{Game: game}, err
	case filepath.Ext(target) == ".maze" && errors.Is(err, fs.ErrNotExist):
		return backend.Start{Draft: new(workshop.Blank(levels.Maze)), File: &workshop.File{Path: target}}, nil
	default:
		return backend.Start{}, fmt.Errorf("%q is neither a file nor a level such as classic/2", target)
	}
}

// startAtFile opens a file of one level at that level, and anything larger as packs.
func (a *Arcade) startAtFile(ctx context.Context, client *backend.Client, path string) (backend.Start, error) {
	if parsed, err := a.config.Reading.ReadFile(path); err == nil && len(parsed.Levels) <= 1 {
		file, entry, err := workshop.OpenFile(path, a.config.Reading)
		if err != nil {
			return backend.Start{}, err
		}
		for _, warning := range parsed.WarningsFor(entry) {
			a.logProblems([]levels.Problem{{Path: path, Line: warning.Line, Message: warning.Message, Warning: true}})
		}
		game, err := client.PlayFile(ctx, levels.Describe(levels.ID{}, entry.Title, entry.Author, entry.Level))
		return backend.Start{Game: game, File: file}, err
	}
	shelves, problems, err := levels.ReadPaths(a.config.Reading, a.services.Host.PackNames(), path)
	refusals := slices.DeleteFunc(slices.Clone(problems), func(p levels.Problem) bool { return p.Warning })
	switch {
	case err != nil:
		return backend.Start{}, err
	case len(shelves) == 0 && len(refusals) > 0:
		return backend.Start{}, errors.New(refusals[len(refusals)-1].Message)
	case len(shelves) == 0:
		return backend.Start{}, errors.New("there is no level in it")
	}
	a.logProblems(problems)
	return backend.Start{Pack: &shelves[0].Pack}, a.services.Host.Include(ctx, shelves)
}
