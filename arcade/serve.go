package arcade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/command"
	"ssh-arcade/arcade/internal/server"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui"
)

// ServeOptions says how an arcade presents itself on the network.
type ServeOptions struct {
	// PublicHost is the HOST or HOST:PORT that players connect to, for the ssh
	// lines that the arcade shows. It defaults to the listener's address.
	PublicHost string
}

// SSHLine returns the command that connects to an arcade listening on addr.
func (o ServeOptions) SSHLine(addr net.Addr) string {
	host, port, _ := net.SplitHostPort(addr.String())
	switch ip := net.ParseIP(host); {
	case o.PublicHost != "":
		host = o.PublicHost
		if publicHost, publicPort, err := net.SplitHostPort(host); err == nil {
			host, port = publicHost, publicPort
		}
	case ip.Equal(net.IPv4(127, 0, 0, 1)):
		host = "localhost"
	case ip.IsUnspecified():
		if name, err := os.Hostname(); err == nil {
			host = name
		}
	}
	if port == "22" {
		return "ssh " + host
	}
	return fmt.Sprintf("ssh -p %s %s", port, host)
}

// Serve serves the arcade over SSH until ctx ends. It then says goodbye to the
// players, restores their terminals, and closes the listener.
func (a *Arcade) Serve(ctx context.Context, listener net.Listener, options ServeOptions) error {
	a.backend.SSHLine = options.SSHLine(listener.Addr())
	return server.Serve(ctx, listener, a.hostKey, a.serveSession)
}

func (a *Arcade) serveSession(ctx context.Context, session server.Session) int {
	client := a.backend.Connect(session.Key, session.Address)
	defer client.Leave()
	env := &command.Env{Client: client, Ctx: ctx, Stdin: session.Stdin, Stdout: session.Stdout, Stderr: session.Stderr}
	if session.Terminal != nil {
		env.Screens = func(start backend.Start) error {
			err := ui.Run(ctx, *session.Terminal, client, start)
			return a.farewell(session.Stdout, client, err)
		}
	}
	return command.Run(env, session.Command)
}

// farewell tells the player why the screens have gone.
func (a *Arcade) farewell(out io.Writer, client *backend.Client, cause error) error {
	reason := ""
	switch {
	case errors.Is(cause, tea.ErrProgramPanic):
		a.log.Error("a screen panicked", "error", cause)
		return errors.New("something went wrong on our side; please connect again")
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
