//go:build linux

package main

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"ssh-arcade/games/maze"
)

func freePort() string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

// balance runs haproxy with the example's settings, in front of two ports. It
// reaches them from 127.0.0.2, which tells it from a client.
func balance(t *testing.T, first, second string) (port, socket string) {
	need(t, "haproxy")
	port, folder := freePort(), t.TempDir()
	settings := strings.NewReplacer(
		":::23234 v4v6", "127.0.0.1:"+port, "/run/haproxy", folder, "maxconn 4000", "maxconn 200",
		"10.0.0.11:23234", "127.0.0.1:"+first+" source 127.0.0.2", "10.0.0.12:23234", "127.0.0.1:"+second+" source 127.0.0.2",
	).Replace(string(must(os.ReadFile("../../deploy/cluster/haproxy.cfg"))))
	if strings.Contains(settings, " 10.0.") || strings.Contains(settings, ":::") {
		t.Fatalf("these settings reach beyond loopback:\n%s", settings)
	}
	path := filepath.Join(folder, "haproxy.cfg")
	must(0, os.WriteFile(path, []byte(asHaproxy(settings)), 0o600))
	haproxy := exec.CommandContext(t.Context(), "haproxy", "-db", "-f", path)
	must(0, haproxy.Start())
	t.Cleanup(func() { _ = haproxy.Wait() })
	eventually(t, "haproxy", func() bool { _, err := ask(t.Context(), port, "ada", "whoami", ""); return err == nil })
	return port, filepath.Join(folder, "admin.sock")
}

func TestBehindHaproxyAPlayerHasItsOwnAddress(t *testing.T) {
	need(t, "ssh", "ssh-keygen")
	home := t.TempDir()
	admin := newKey(t, home, "admin")
	_, direct := serve(t, home, "--trusted-proxies", "127.0.0.2", "--admin-keys", admin+".pub")
	port, _ := balance(t, direct, direct)
	from := func(address, key string, args ...string) *exec.Cmd {
		return openSSH(t, home, port, key, append([]string{"-b", address}, args...)...)
	}
	player := startOnTerminal(t, from("127.0.0.7", "none", "-t", "play", "classic/2")).sees("Moves 0").run(hardRoute).sees("YOU WIN")
	if list := output(t, from("127.0.0.1", admin, "admin", "list")); !strings.Contains(list, "127.0.0.7") {
		t.Errorf("the list is\n%s", list)
	}
	output(t, from("127.0.0.1", admin, "admin", "ban", "127.0.0.7"))
	player.sees("you are banned")
	if said, err := from("127.0.0.7", "none", "whoami").CombinedOutput(); err == nil || !strings.Contains(string(said), "you are banned") {
		t.Errorf("%v: %s", err, said)
	}
	output(t, from("127.0.0.8", "none", "whoami"))
}

// ownPostgres starts a cluster for this test alone, since it gets crashed.
func ownPostgres(t *testing.T) (url string, control func(action string)) {
	if os.Getenv("ARCADE_TEST_POSTGRES") == "" {
		t.Skip("needs PostgreSQL: run the tests under .ci/postgres")
	}
	holder := exec.Command("../../.ci/postgres", "sh", "-c", `echo "$ARCADE_TEST_POSTGRES"; echo "$ARCADE_TEST_PG_CTL"; cat`)
	hold, lines := must(holder.StdinPipe()), bufio.NewReader(must(holder.StdoutPipe()))
	must(0, holder.Start())
	t.Cleanup(func() { hold.Close(); _ = holder.Wait() })
	url, pgCtl := must(lines.ReadString('\n')), must(lines.ReadString('\n'))
	return strings.TrimSpace(url), func(action string) {
		line := strings.Fields(pgCtl + action)
		output(t, exec.CommandContext(t.Context(), line[0], line[1:]...))
	}
}

func TestTwoNodesSurviveARaceKillsAndADatabaseCrash(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for two dead nodes to be noticed")
	}
	need(t, "ssh", "ssh-keygen", "haproxy")
	url, postgres := ownPostgres(t)
	home, ports := t.TempDir(), [2]string{freePort(), freePort()}
	var nodes [2]*exec.Cmd
	start := func(i int) {
		nodes[i], _ = serve(t, t.TempDir(), append(unlimited, "--store", url, "--trusted-proxies", "127.0.0.2", "--listen", "127.0.0.1:"+ports[i])...)
	}
	start(0)
	start(1)
	balanced, _ := balance(t, ports[0], ports[1])

	// One known_hosts file serves all three ways in, so the host key has to be the same.
	var racers [2]*onTerminal
	names, keys := [2]string{"ada", "bob"}, [2]string{newKey(t, home, "ada"), newKey(t, home, "bob")}
	join := func(i int) {
		racers[i] = startOnTerminal(t, openSSH(t, home, ports[i], keys[i], "-o", "SetEnv=NO_COLOR=1", "-t", "race", "FINAL"))
	}
	for i, name := range names {
		output(t, openSSH(t, home, balanced, keys[i], "name", name))
		join(i)
		racers[i].sees(fmt.Sprint(i+1, " of 8"))
	}
	startRound := func() (route string) {
		racers[0].sees("2 of 8").send("\r")
		racers[1].sees("2 of 8").send("\r")
		racers[0].sees("Moves 0")
		return racers[1].sees("Moves 0").raceRoute()
	}
	route := startRound()
	racers[1].run(route).sees("YOU WIN")
	racers[0].run(route).sees("You are #2")

	players := crowd{accepted: map[string][]string{}}
	stop := players.play(t, balanced)
	goesOn := func() {
		before := players.count()
		eventually(t, "more accepted runs", func() bool { return players.count() >= before+20 })
	}
	for dead := range nodes {
		route := startRound()
		must(0, nodes[dead].Process.Kill())
		_ = nodes[dead].Wait()
		racers[1-dead].run(route).sees("YOU WIN")
		eventually(t, "the dead node's player to leave the lobby", func() bool {
			return !strings.Contains(must(ask(t.Context(), ports[1-dead], "cy", "who", "")), names[dead])
		})
		goesOn()
		racers[1-dead].sees("1 of 8")
		start(dead)
		join(dead)
	}
	postgres("stop -m immediate")
	delayed := startOnTerminal(t, openSSH(t, home, balanced, keys[0], "-t", "play", "classic/2")).sees("Moves 0").run(hardRoute).sees("Saving is delayed")
	postgres("restart")
	delayed.sees("#1 of 1")
	goesOn()
	stop()

	players.isWhole(t, balanced)
	boards := func(port string) (all string) {
		for _, board := range []string{"classic/1", "classic/1 --assisted", "classic/1 --by pushes", "classic/2", ""} {
			all += must(ask(t.Context(), port, "cy", "top --json --limit 1000 "+board, ""))
		}
		return all
	}
	// A node that starts now has nothing but the database to go by.
	eventually(t, "equal boards", func() bool {
		_, fresh := serve(t, t.TempDir(), "--store", url)
		want := boards(fresh)
		return boards(ports[0]) == want && boards(ports[1]) == want
	})
}

// raceRoute reads a race's maze off the minimap of a screen in the ASCII theme, where a
// character is two squares. It starts in the middle and ends at the bottom right.
func (o *onTerminal) raceRoute() (route string) {
	const width, height, left, top = 27, 17, 53, 1
	// The granary's letter hides the square above it, so that is tried as a wall first.
	for _, aboveGranary := range "#." {
		o.await("a maze", func(e *vt.Emulator) bool {
			var text strings.Builder
			for y := range height {
				for x := range width {
					switch pair := e.CellAt(left+x, top+y/2).Content; {
					case x == width/2 && y == height/2:
						text.WriteByte('M')
					case pair == "$":
						text.WriteRune([]rune{aboveGranary, 'G'}[y%2])
					case pair == "#" || pair == []string{`"`, "_"}[y%2]:
						text.WriteByte('#')
					default:
						text.WriteByte('.')
					}
				}
				text.WriteByte('\n')
			}
			level, err := maze.Parse(text.String())
			if err == nil {
				route, _ = level.Shortest()
			}
			return err == nil
		})
		if route != "" {
			break
		}
	}
	return route
}

// run types a route at a pace that ranks.
func (o *onTerminal) run(route string) *onTerminal {
	for _, key := range keysFor(route) {
		time.Sleep(45 * time.Millisecond)
		o.send(string(key))
	}
	return o
}
