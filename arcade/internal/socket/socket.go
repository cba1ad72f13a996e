// Package socket reads and writes TCP connections without telling Go's scheduler.
//
// An ordinary system call wakes the runtime's monitor thread, in case the call
// blocks, and that thread then polls every 20 µs until the process is idle
// again. A socket never blocks, and for a server that wakes for each key the
// monitor costs more than the game does.
package socket

import "net"

// Listener returns a listener whose TCP connections are read and written in this way, on Linux.
func Listener(l net.Listener) net.Listener { return listener{l} }

type listener struct{ net.Listener }

func (l listener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, isTCP := conn.(*net.TCPConn); isTCP {
		return direct(tcp), err
	}
	return conn, err
}
