package socket

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"
)

func connected(t *testing.T) (server, client net.Conn) {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	client, err = net.Dial("tcp", l.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { client.Close() })
	server, err = Listener(l).Accept()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	return server, client
}

func TestMoreThanTheBuffersHoldGoesBothWays(t *testing.T) {
	server, client := connected(t)
	sent := make([]byte, 16<<20)
	rand.Read(sent)
	go func() {
		defer client.Close()
		_, _ = io.CopyN(client, client, int64(len(sent))) // a failure shows in what comes back
	}()
	written := make(chan int)
	go func() {
		n, _ := server.Write(sent)
		written <- n
	}()
	if got, err := io.ReadAll(server); err != nil || !bytes.Equal(got, sent) || <-written != len(sent) {
		t.Errorf("%d bytes came back, with error %v", len(got), err)
	}
}

func TestFailuresAreThoseOfAnyConnection(t *testing.T) {
	for name, c := range map[string]struct {
		cause func(server, client net.Conn) error
		want  error // nil for any net.Error
	}{
		"deadline": {func(server, _ net.Conn) error { return server.SetDeadline(time.Now().Add(time.Millisecond)) }, os.ErrDeadlineExceeded},
		"closed":   {func(server, _ net.Conn) error { return server.Close() }, net.ErrClosed},
		"reset":    {func(_, client net.Conn) error { return errors.Join(client.(*net.TCPConn).SetLinger(0), client.Close()) }, nil},
	} {
		server, client := connected(t)
		if err := c.cause(server, client); err != nil {
			t.Fatal(err)
		}
		_, readErr := server.Read(make([]byte, 1))
		_, writeErr := server.Write([]byte("x"))
		for _, err := range []error{readErr, writeErr} {
			if _, isNet := errors.AsType[net.Error](err); !isNet || c.want != nil && !errors.Is(err, c.want) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}
