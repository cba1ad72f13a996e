package arcade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/command"
	"ssh-arcade/arcade/internal/roster"
	"ssh-arcade/arcade/internal/server"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui"
)

func (a *Arcade) serveSession(ctx context.Context, session *server.Session) (status int) {
	defer func() {
		if r := recover(); r != nil {
			status = command.Fail(session.Stderr, a.panicked(fmt.Errorf("%v\n%s", r, debug.Stack())))
		}
	}()
	a.warnOfBans(a.services.Moderation.FollowExpiry(ctx))
	client := a.backend.Connect(session.Key, session.Address)
	defer client.Leave()
	var redraw func()
	if session.Terminal != nil {
		redraw = session.Terminal.Window.Refresh
	}
	ctx, unlist := client.List(ctx, redraw)
	defer unlist()

	start, status := runCommand(ctx, client, session)
	if start == nil {
		return status
	}
	// On a stream of its own, an error could overtake the end of the screens, and be wiped with them.
	if err := a.farewell(session.Stdout, client, ui.Run(ctx, session.Terminal, client, start)); err != nil {
		return command.Fail(session.Stdout, err)
	}
	return status
}

// runCommand returns where the screens begin, if the command asks for them. They come after
// it has returned, so that a player does not hold its parser and its stack for the whole visit.
func runCommand(ctx context.Context, client *backend.Client, s *server.Session) (start *backend.Start, status int) {
	env := &command.Env{Client: client, Ctx: ctx, Stdin: s.Stdin, Stdout: s.Stdout, Stderr: s.Stderr}
	if s.Terminal != nil {
		env.Screens = func(at backend.Start) { start = &at }
	}
	status = command.Run(env, s.Command)
	return start, status
}

// panicked logs a fault, and returns what to tell the player.
func (a *Arcade) panicked(cause error) error {
	a.panics.Add(1)
	a.log.Error("a session panicked", "error", cause)
	return errors.New("something went wrong on our side; please connect again")
}

// farewell tells the player why the screens have gone.
func (a *Arcade) farewell(out io.Writer, client *backend.Client, cause error) error {
	reason := ""
	switch _, dismissed := errors.AsType[roster.DismissalError](cause); {
	case dismissed:
		return cause
	case errors.Is(cause, tea.ErrProgramPanic):
		return a.panicked(cause)
	case errors.Is(cause, server.ErrClosing):
		reason = "The arcade is closing for a moment. "
	case errors.Is(cause, terminal.ErrIdle):
		reason = "You were away for a while, so the arcade hung up. "
	case cause != nil:
		return nil //nolint:nilerr // the client has gone, which is no failure
	}
	_, err := fmt.Fprintf(out, "%sThanks for playing, %s. Goodbye!\n", reason, client.Me().Name)
	return err
}
