package server

import "ssh-arcade/arcade/internal/terminal"

// terminal describes the client's terminal, from the variables that it sent and its pty's TERM.
func (c *channel) terminal(environ []string, term string) *terminal.Terminal {
	return &terminal.Terminal{
		In: c, Out: c.timed(c.Channel), Window: c.window, IdleTimeout: c.connection.owner.timeouts.idle,
		Profile: terminal.ProfileOf(append(environ, "TERM="+term)),
	}
}
