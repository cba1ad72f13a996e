//go:build linux

package main

import (
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// asHaproxy adapts the example's loss of root to whoever runs the test.
func asHaproxy(settings string) string {
	if os.Getuid() == 0 {
		return settings
	}
	return strings.NewReplacer("user haproxy", "", "group haproxy", "", "chroot /var/lib/haproxy", "").Replace(settings)
}

func askHaproxy(socket, question string) string {
	conn := must(net.Dial("unix", socket))
	defer conn.Close()
	must(fmt.Fprintln(conn, question))
	return string(must(io.ReadAll(conn)))
}

func TestHaproxyDropsAFrozenNodeAndRoot(t *testing.T) {
	frozen, first := serve(t, t.TempDir(), "--trusted-proxies", "127.0.0.2")
	_, second := serve(t, t.TempDir(), "--trusted-proxies", "127.0.0.2")
	port, socket := balance(t, first, second)
	isDown := func() bool { return strings.Contains(askHaproxy(socket, "show stat"), ",DOWN") }

	must(0, frozen.Process.Signal(syscall.SIGSTOP))
	eventually(t, "the frozen node to be down", isDown)
	for range 4 {
		must(ask(t.Context(), port, "ada", "whoami", ""))
	}
	must(0, frozen.Process.Signal(syscall.SIGCONT))
	eventually(t, "the node to be up again", func() bool { return !isDown() })

	_, info, _ := strings.Cut(askHaproxy(socket, "show info"), "\nPid: ")
	status := must(os.ReadFile("/proc/" + strings.Fields(info)[0] + "/status"))
	if strings.Contains(string(status), "Uid:\t0\t") {
		t.Error("haproxy runs as root")
	}
}

// bounce runs PgBouncer in session mode, with its default settings, in front of a database.
func bounce(t *testing.T, direct string) (pooled string) {
	need(t, "pgbouncer")
	address, port, folder := must(url.Parse(direct)), freePort(), t.TempDir()
	settings := filepath.Join(folder, "pgbouncer.ini")
	must(0, os.WriteFile(settings, fmt.Appendf(nil, `[databases]
* = host=127.0.0.1 port=%s user=arcade
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = session
`, address.Port(), port), 0o600))
	pgbouncer := exec.CommandContext(t.Context(), "pgbouncer", settings)
	if os.Getuid() == 0 { // it refuses to run as root
		pgbouncer.Args = append(pgbouncer.Args, "--user", "nobody")
	}
	must(0, pgbouncer.Start())
	t.Cleanup(func() { _ = pgbouncer.Wait() })
	address.Host = "127.0.0.1:" + port
	eventually(t, "PgBouncer", func() bool {
		conn, err := net.Dial("tcp", address.Host)
		return err == nil && conn.Close() == nil
	})
	return address.String()
}

func TestAnArcadeMovesToAndServesThroughPgBouncer(t *testing.T) {
	direct, _ := ownPostgres(t)
	pooled, home := bounce(t, direct)+"&pool_max_conns=10", t.TempDir()
	alone, port := serve(t, home)
	must(ask(t.Context(), port, "ada", "name ada", ""))
	must(0, alone.Process.Signal(syscall.SIGTERM))
	must(0, alone.Wait())
	output(t, program(t, "migrate", "--data", filepath.Join(home, "ssh-arcade"), "--to", pooled))

	_, first := serve(t, home, "--store", pooled)
	_, second := serve(t, t.TempDir(), "--store", pooled)
	must(ask(t.Context(), first, "ada", "submit classic/2", hardRoute))
	says := func(command, text string) func() bool {
		return func() bool { return strings.Contains(must(ask(t.Context(), second, "bob", command, "")), text) }
	}
	eventually(t, "the run on the other node", says("top classic/2 --assisted", "ada"))
	session, hangUp, err := open(t.Context(), first, "ada")
	must(0, err)
	defer hangUp()
	must(session.StdinPipe())
	must(0, session.RequestPty("xterm", 24, 80, nil))
	must(0, session.Shell())
	eventually(t, "live play on the other node", says("who", "ada"))
}
