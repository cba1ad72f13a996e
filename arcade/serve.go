package arcade

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"

	"ssh-arcade/arcade/internal/server"
	"ssh-arcade/arcade/internal/socket"
)

// ServeOptions says how an arcade presents itself on the network.
type ServeOptions struct {
	// PublicHost is the HOST or HOST:PORT that players connect to, for the ssh
	// lines that the arcade shows. It defaults to the listener's address.
	PublicHost string
	// MaxSessions and MaxPerAddress limit connections, and ConnectRate the new
	// ones a second from one address. IPv6 counts by its /64. Zero is no limit.
	MaxSessions, MaxPerAddress int
	ConnectRate                float64
	// TrustedProxies have to speak the PROXY protocol, and nobody else may.
	TrustedProxies []netip.Prefix

	// Web, if set, gets the web pages, and is closed with the other listener.
	Web net.Listener
	// WebProxies may name a page's reader in X-Forwarded-For, as may loopback.
	WebProxies []netip.Prefix
	// WebPublic shows the pages although the arcade is closed to guests.
	WebPublic bool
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
// players, restores their terminals, and closes the listener. A node does the
// same, and returns an error, if its database has lost what the node has read.
func (a *Arcade) Serve(ctx context.Context, listener net.Listener, options ServeOptions) error {
	a.services.SSHLine = options.SSHLine(listener.Addr())
	a.services.Machine.Scale(options.MaxPerAddress, options.MaxSessions)
	serving, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := func() {
		a.services.Play.Stopping() // before any session ends
		a.services.Rush.Stopping()
		a.services.Races.Stopping()
		cancel()
	}
	defer stop()
	defer context.AfterFunc(ctx, stop)()
	defer context.AfterFunc(a.halted, stop)()
	stopWeb, err := a.serveWeb(serving, options)
	if err != nil {
		return err
	}
	defer stopWeb()
	err = server.Serve(serving, socket.Listener(listener), server.Config{
		HostKey: a.hostKey, Handler: a.serveSession, Traffic: a.traffic, Now: a.services.Now, TrustedProxies: options.TrustedProxies,
		Machine: a.services.Machine, Admins: a.services.Host,
		Limits: server.Limits{Sessions: options.MaxSessions, PerAddress: options.MaxPerAddress, ConnectRate: options.ConnectRate},
		Banned: func(address netip.Addr) error { return a.services.Bans.Check("", address) },
	})
	return errors.Join(context.Cause(a.halted), err)
}
