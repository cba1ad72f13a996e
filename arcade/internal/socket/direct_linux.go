package socket

import (
	"io"
	"net"
	"os"
	"sync"
	"syscall"
	"unsafe"
)

// conn leaves waiting, deadlines and closing to the net package.
type conn struct {
	*net.TCPConn
	reading, writing direction
}

func direct(tcp *net.TCPConn) net.Conn {
	raw, err := tcp.SyscallConn()
	if err != nil {
		return tcp
	}
	c := &conn{TCPConn: tcp}
	c.reading = direction{name: "read", trap: syscall.SYS_READ, await: raw.Read, attempt: c.reading.try}
	c.writing = direction{name: "write", trap: syscall.SYS_WRITE, await: raw.Write, attempt: c.writing.try}
	return c
}

func (c *conn) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	c.reading.mu.Lock()
	defer c.reading.mu.Unlock()
	n, err := c.reading.transfer(p)
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (c *conn) Write(p []byte) (written int, err error) {
	c.writing.mu.Lock()
	defer c.writing.mu.Unlock()
	for written < len(p) {
		n, err := c.writing.transfer(p[written:])
		if err != nil {
			return written, err
		}
		written += n
	}
	return written, nil
}

// direction holds a call's arguments and results, so that it allocates nothing.
type direction struct {
	name    string
	trap    uintptr
	await   func(attempt func(fd uintptr) (done bool)) error
	attempt func(fd uintptr) (done bool)

	mu     sync.Mutex
	buffer []byte
	moved  uintptr
	errno  syscall.Errno
}

// transfer waits until the socket is ready, and moves some bytes.
func (d *direction) transfer(p []byte) (int, error) {
	d.buffer = p
	err := d.await(d.attempt)
	d.buffer = nil
	switch {
	case err != nil:
		return 0, err
	case d.errno != 0:
		return 0, &net.OpError{Op: d.name, Net: "tcp", Err: os.NewSyscallError(d.name, d.errno)}
	default:
		return int(d.moved), nil
	}
}

func (d *direction) try(fd uintptr) (done bool) {
	for {
		d.moved, _, d.errno = syscall.RawSyscall(d.trap, fd, uintptr(unsafe.Pointer(&d.buffer[0])), uintptr(len(d.buffer)))
		if d.errno != syscall.EINTR {
			return d.errno != syscall.EAGAIN
		}
	}
}
