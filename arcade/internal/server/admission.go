package server

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"charm.land/ssh"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"
)

const (
	versionLine  = "SSH-2.0-" + version + "\r\n"
	proxyTimeout = 5 * time.Second
	// Past maxRefusing at once, a connection is closed without a word.
	maxRefusing = 64
	refusalTime = time.Second
)

// admission decides on each new connection before any cryptography is spent on it.
type admission struct {
	config      Config
	life        context.Context
	connections *connections
	refusing    chan struct{}
}

// admit returns nil for a connection that is turned away.
func (a *admission) admit(ctx ssh.Context, conn net.Conn) net.Conn {
	conn, address, isClient := a.identify(conn)
	if !isClient {
		return nil
	}
	outcome, refusal := a.judge(address)
	a.config.Traffic.count(outcome)
	if refusal != nil && !a.mayBeAdmin(outcome, address) {
		a.refuse(conn, refusal)
		return nil
	}
	c := a.connections.add(conn, address, refusal)
	if c == nil {
		return nil
	}
	if refusal != nil {
		a.connections.reserve.add(c)
	}
	ctx.SetValue(connectionKey{}, c)
	return c
}

// judge takes a place for a connection that it admits.
func (a *admission) judge(address netip.Addr) (Outcome, error) {
	if err := a.config.Banned(address); err != nil {
		return Banned, err
	}
	if err := a.connections.places.pace(address); err != nil {
		return TooFast, err
	}
	switch err := a.connections.places.take(address); {
	case err == nil:
		return Admitted, nil
	case errors.Is(err, errFull):
		return Full, err
	default:
		return AddressFull, err
	}
}

// mayBeAdmin reports whether a connection that has no place gets a handshake. The rate holds for everyone.
func (a *admission) mayBeAdmin(outcome Outcome, address netip.Addr) bool {
	if outcome == TooFast || !a.config.Admins.HasAdmins() {
		return false
	}
	return outcome != Banned || a.connections.places.pace(address) == nil // judge has paced the others
}

// identify finds the client's address. A trusted proxy has to name it, and nobody else can.
func (a *admission) identify(conn net.Conn) (_ net.Conn, address netip.Addr, isClient bool) {
	peer := addressOf(conn)
	if !slices.ContainsFunc(a.config.TrustedProxies, func(trusted netip.Prefix) bool { return trusted.Contains(peer) }) {
		return conn, peer, true
	}
	stop := context.AfterFunc(a.life, func() { conn.Close() })
	defer stop()
	proxied := proxyproto.NewConn(conn, proxyproto.WithPolicy(proxyproto.REQUIRE), proxyproto.SetReadHeaderTimeout(proxyTimeout))
	switch header := proxied.ProxyHeader(); {
	case header == nil:
		a.config.Traffic.count(BadProxyHeader)
		return conn, peer, false
	case header.Command.IsLocal() && header.Version == 2: // the proxy's own health check
		_, _ = io.WriteString(conn, versionLine)
		return conn, peer, false
	}
	address = addressOf(proxied)
	if !address.IsValid() {
		address = peer
	}
	return proxied, address, true
}

func addressOf(conn net.Conn) netip.Addr {
	if from, ok := conn.RemoteAddr().(*net.TCPAddr); ok {
		return from.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.Addr{}
}

// refuse gives the reason in the one message that SSH allows before keys are agreed, and that clients print.
func (a *admission) refuse(conn net.Conn, reason error) {
	select {
	case a.refusing <- struct{}{}:
		defer func() { <-a.refusing }()
	default:
		return
	}
	_ = conn.SetDeadline(time.Now().Add(refusalTime))
	if _, err := conn.Write(append([]byte(versionLine), disconnectPacket(reason.Error())...)); err == nil {
		// Closing with input unread would reset the connection, and lose the message.
		_, _ = io.CopyN(io.Discard, conn, 16<<10)
	}
}

// disconnectPacket is SSH_MSG_DISCONNECT, framed as in RFC 4253, section 6.
func disconnectPacket(reason string) []byte {
	const byApplication, block, minPadding = 11, 8, 4
	payload := gossh.Marshal(struct {
		Code           uint32 `sshtype:"1"`
		Text, Language string
	}{Code: byApplication, Text: reason})
	padding := minPadding + (block-(5+len(payload)+minPadding)%block)%block
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	return slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding))
}
