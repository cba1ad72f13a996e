package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/terminal"
)

const maxChannels = 8 // on one connection

var errTooManyChannels = errors.New("too many sessions on one connection")

// sessionChannels serves in place of the SSH library's session, which would keep all the
// environment that it is sent, and block for good on a resize that nobody reads.
func sessionChannels(sessions context.Context, admins Admins, handler Handler) ssh.ChannelHandler {
	return func(_ *ssh.Server, _ *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
		connection, key := ctx.Value(connectionKey{}).(*connection), provedKey(ctx)
		admin := admins.IsAdmin(key)
		if connection.refusal != nil && !admin {
			connection.turnAway(request)
			return
		}
		if err := connection.openChannel(admin); err != nil {
			_ = request.Reject(gossh.ResourceShortage, err.Error())
			return
		}
		defer connection.closeChannel()
		accepted, requests, err := request.Accept()
		if err != nil {
			return
		}
		c := &channel{Channel: accepted, connection: connection, key: key, window: terminal.NewWindow()}
		c.serve(sessions, requests, handler)
	}
}

type channel struct {
	gossh.Channel
	connection *connection
	key        player.Fingerprint
	window     *terminal.Window
	// overdue ends a channel that never starts, never ends its command, or stays
	// after its screens. Only the screens stop it, since they time keys themselves.
	overdue *time.Timer
}

// serve answers requests until the channel closes, even if the connection stays.
func (c *channel) serve(ctx context.Context, requests <-chan *gossh.Request, handler Handler) {
	c.connection.backlog.add(c)
	defer c.connection.backlog.remove(c)
	c.overdue = time.AfterFunc(c.connection.owner.timeouts.unused, func() { c.connection.Close() })
	defer c.overdue.Stop()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if asked, started := awaitCommand(requests, c.window); started {
		go c.run(ctx, &asked, handler)
		followResizes(requests, c.window)
	}
}

// run hands the session to the handler, and closes the channel with its status.
func (c *channel) run(ctx context.Context, asked *setup, handler Handler) {
	owner := c.connection.owner
	if !owner.enter() {
		refuse(c, ErrClosing)
		return
	}
	defer owner.leave()
	if asked.pty {
		c.overdue.Stop()
	}
	exit(c, handler(ctx, c.session(asked)))
	if asked.pty && ctx.Err() == nil {
		c.overdue.Reset(owner.timeouts.unused)
	}
}

func (c *channel) session(asked *setup) *Session {
	owner := c.connection.owner
	s := &Session{
		Key: c.key, Address: c.connection.address, Command: asked.command,
		Stdin: c, Stdout: c.timed(c.Channel), Stderr: c.timed(c.Stderr()),
	}
	if asked.pty {
		s.Terminal = &terminal.Terminal{
			In: c, Out: s.Stdout, Window: c.window, IdleTimeout: owner.timeouts.idle,
			Profile: terminal.ProfileOf(append(asked.environ, "TERM="+asked.term)),
		}
		s.Stdout, s.Stderr = ssh.NewPtyWriter(s.Stdout), ssh.NewPtyWriter(s.Stderr)
	}
	return s
}

// refuse fails a command that has not been run.
func refuse(channel gossh.Channel, reason error) {
	const sshFailure = 255 // as for a refusal before the handshake
	fmt.Fprintf(channel.Stderr(), "arcade: %v\r\n", reason)
	exit(channel, sshFailure)
}

// exit fails only if the client has gone.
func exit(channel gossh.Channel, status int) {
	_, _ = channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(status)}))
	_ = channel.Close()
}

// Read keeps the count of unread input.
func (c *channel) Read(p []byte) (int, error) {
	c.connection.backlog.asking(c)
	n, err := c.Channel.Read(p)
	c.connection.backlog.taken(c, n, n < len(p))
	return n, err
}

// guardErrorStream hangs up on a client that sends there. None does, and the library would queue it for good.
func (c *channel) guardErrorStream() {
	if n, _ := c.Stderr().Read(make([]byte, 1)); n > 0 {
		c.connection.Close()
	}
}

// timed gives writes a deadline. SSH flow control blocks above the socket,
// where no socket deadline reaches, so a stuck write closes the connection.
func (c *channel) timed(w io.Writer) io.Writer { return &timedWriter{to: w, connection: c.connection} }

type timedWriter struct {
	to         io.Writer
	connection *connection
	timer      *time.Timer
}

func (w *timedWriter) Write(p []byte) (int, error) {
	if timeout := w.connection.owner.timeouts.write; w.timer == nil {
		w.timer = time.AfterFunc(timeout, func() { w.connection.Close() })
	} else {
		w.timer.Reset(timeout)
	}
	defer w.timer.Stop()
	return w.to.Write(p)
}
