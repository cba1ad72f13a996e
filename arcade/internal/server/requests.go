package server

import (
	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/terminal"
)

// The requests on a session's channel are those of RFC 4254, section 6. A reply fails only if the client has gone.
const (
	maxEnvBytes   = 4096
	maxRequestLen = 4096
)

// setup is what a client has asked for up to its command.
type setup struct {
	environ       []string
	envBytes      int
	pty           bool
	term, command string
}

// awaitCommand answers requests until one starts a shell or a command, or the channel closes.
func awaitCommand(requests <-chan *gossh.Request, window *terminal.Window) (asked setup, started bool) {
	for request := range requests {
		granted := len(request.Payload) <= maxRequestLen && asked.grant(request, window)
		_ = request.Reply(granted, nil)
		if granted && (request.Type == "shell" || request.Type == "exec") {
			return asked, true
		}
	}
	return asked, false
}

func (s *setup) grant(request *gossh.Request, window *terminal.Window) bool {
	var (
		first struct {
			Text string
			Rest []byte `ssh:"rest"`
		}
		variable struct{ Name, Value string }
	)
	switch request.Type {
	case "shell":
		return true
	case "exec":
		err := gossh.Unmarshal(request.Payload, &first)
		s.command = first.Text
		return err == nil
	case "env":
		s.envBytes = min(s.envBytes+len(request.Payload)+1, maxEnvBytes)
		if s.envBytes == maxEnvBytes || gossh.Unmarshal(request.Payload, &variable) != nil {
			return false
		}
		s.environ = append(s.environ, variable.Name+"="+variable.Value)
		return true
	case "pty-req":
		if s.pty || gossh.Unmarshal(request.Payload, &first) != nil {
			return false
		}
		s.pty, s.term = resize(window, first.Rest), first.Text
		return s.pty
	default:
		return request.Type == "window-change" && resize(window, request.Payload)
	}
}

// followResizes refuses everything else, until the channel closes.
func followResizes(requests <-chan *gossh.Request, window *terminal.Window) {
	for request := range requests {
		_ = request.Reply(request.Type == "window-change" && resize(window, request.Payload), nil)
	}
}

// resize reports whether the payload begins with a size.
func resize(window *terminal.Window, payload []byte) bool {
	var size struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &size) != nil {
		return false
	}
	window.Resize(int(size.Columns), int(size.Rows))
	return true
}
