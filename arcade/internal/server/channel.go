package server

import (
	"context"
	"errors"
	"io"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/terminal"
)

const (
	maxChannels   = 8 // on one connection
	maxEnvBytes   = 4096
	maxRequestLen = 4096
)

var errTooManyChannels = errors.New("too many sessions on one connection")

// sessionChannels puts a channel between the client and the SSH library's
// session, which would keep all the environment that it is sent, and block for
// good on a resize that nobody reads.
func sessionChannels(sessions context.Context, admins Admins) ssh.ChannelHandler {
	return func(server *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
		c := &channel{NewChannel: request, connection: ctx.Value(connectionKey{}).(*connection), window: terminal.NewWindow()}
		admin := admins.IsAdmin(provedKey(ctx))
		if c.connection.refusal != nil && !admin {
			c.connection.turnAway(request)
			return
		}
		if err := c.connection.openChannel(admin); err != nil {
			_ = request.Reject(gossh.ResourceShortage, err.Error())
			return
		}
		defer c.connection.closeChannel()
		c.connection.backlog.add(c)
		defer c.connection.backlog.remove(c)
		c.overdue = time.AfterFunc(c.connection.owner.timeouts.unused, func() { c.connection.Close() })
		defer c.overdue.Stop()
		var cancel context.CancelFunc
		c.ctx, cancel = context.WithCancel(sessions)
		defer cancel()
		// This returns when the channel closes, even if the connection stays.
		ssh.DefaultSessionHandler(server, conn, c, channelContext{ctx, c})
	}
}

type channelKey struct{}

// channelContext leads from a session back to its channel; the library's own
// context is shared by all channels of a connection.
type channelContext struct {
	ssh.Context
	channel *channel
}

func (c channelContext) Value(key any) any {
	if key == (channelKey{}) {
		return c.channel
	}
	return c.Context.Value(key)
}

type channel struct {
	gossh.NewChannel
	gossh.Channel // once accepted

	ctx        context.Context
	connection *connection
	window     *terminal.Window
	envBytes   int
	// overdue ends a channel that never starts, never ends its command, or stays
	// after its screens. Only the screens stop it, since they time keys themselves.
	overdue *time.Timer
}

// Read keeps the count of unread input.
func (c *channel) Read(p []byte) (int, error) {
	c.connection.backlog.asking(c)
	n, err := c.Channel.Read(p)
	c.connection.backlog.taken(c, n, n < len(p))
	return n, err
}

// Accept accepts the channel, and passes on only the requests that the arcade serves.
func (c *channel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	accepted, requests, err := c.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	c.Channel = accepted
	go func() {
		// No client sends on the error stream, where the library would queue it for good.
		if n, _ := accepted.Stderr().Read(make([]byte, 1)); n > 0 {
			c.connection.Close()
		}
	}()
	passed := make(chan *gossh.Request)
	go func() {
		defer close(passed)
		for request := range requests {
			if c.passes(request) {
				passed <- request
			} else {
				_ = request.Reply(request.Type == "window-change", nil)
			}
		}
	}()
	return accepted, passed, nil
}

func (c *channel) passes(request *gossh.Request) bool {
	if len(request.Payload) > maxRequestLen {
		return false
	}
	switch request.Type {
	case "shell", "exec":
		return true
	case "env":
		c.envBytes = min(c.envBytes+len(request.Payload)+1, maxEnvBytes)
		return c.envBytes < maxEnvBytes
	case "pty-req":
		var pty struct {
			Term string
			Size []byte `ssh:"rest"`
		}
		if gossh.Unmarshal(request.Payload, &pty) == nil {
			c.resize(pty.Size)
		}
		return true
	case "window-change":
		c.resize(request.Payload)
	}
	return false
}

func (c *channel) resize(payload []byte) {
	var size struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &size) == nil {
		c.window.Resize(int(size.Columns), int(size.Rows))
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
