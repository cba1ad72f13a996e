//go:build !linux

package socket

import "net"

func direct(tcp *net.TCPConn) net.Conn { return tcp }
