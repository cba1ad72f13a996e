package arcade

import (
	"context"
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui"
	"ssh-arcade/levels"
)

// localKey stands for the one player of a local arcade. No SSH key has this fingerprint.
const localKey player.Fingerprint = "local"

// Play runs the arcade on a local terminal until the player leaves or ctx ends.
// The target is a level's name, or empty for the lobby.
func (a *Arcade) Play(ctx context.Context, in, out *os.File, target string) error {
	start, err := a.startAt(target)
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

	client := a.backend.Connect(localKey)
	defer client.Visit.Leave()
	err = ui.Run(ctx, terminal.Terminal{In: in, Out: out, Window: window, Colors: terminal.ColorsOf(os.Environ())}, client, start)
	if ctx.Err() != nil {
		return nil // a signal is a way to leave
	}
	return err
}

func (a *Arcade) startAt(target string) (ui.Start, error) {
	if target == "" {
		return ui.Start{}, nil
	}
	id, err := levels.ParseID(target)
	if err != nil {
		return ui.Start{}, err
	}
	level, err := a.backend.Levels.Load(id)
	return ui.Start{Level: &level}, err
}
