//go:build linux

package deploy

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// documented returns the commands of the hosting page from the one that begins
// with start, for root. They end with its code block, or before one of Docker's.
func documented(t *testing.T, start string) string {
	t.Helper()
	page, err := os.ReadFile("../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	found := regexp.MustCompile(`(?ms)^(` + regexp.QuoteMeta(start) + ".*?)^(```|docker )").FindSubmatch(page)
	if found == nil {
		t.Fatalf("no command begins with %q", start)
	}
	return strings.ReplaceAll(string(found[1]), "sudo ", "")
}

// printed returns the commands that arcade-port22 last told the admin to run, of those that begin with start.
func (v *vps) printed(start string) string {
	v.t.Helper()
	return v.run("grep '^  " + start + "' /var/log/port22 | sed 's/^  //; s/THIS_HOST/play.example.com/g'")
}

func TestTheStepsForKnownHostsNeverLoseSSHDsKey(t *testing.T) {
	const strictly = "ssh -o StrictHostKeyChecking=yes "
	v := newVPS(t, withDropIns+asService)
	v.run(`echo 127.0.0.1 play.example.com >/etc/hosts
		sed -i '/^Host \*/c Host arcade admin' ~/.ssh/config
		sed -i '1i HashKnownHosts yes' ~/.ssh/config
		ssh play.example.com true`)
	v.move()
	steps := v.printed("ssh-keygen")
	wantAll(t, documented(t, "ssh -t -p 2222"), steps)
	v.run(steps + "ssh play.example.com whoami;" + strictly + "-p 2222 play.example.com true")

	v.begin("undo")
	v.run(strings.Replace(v.printed("ssh -t"), "ssh ", strictly, 1))
	v.ends()
	v.run(v.printed("ssh-keygen") + strictly + "play.example.com true")
}

func TestWithASecondAddressSSHDStartsBeforeItsAddressesAreUp(t *testing.T) {
	needProgram(t, "sysctl")
	h := newHost(t)
	h.run("printf 'Match User nobody\\n  X11Forwarding no\\n' >/etc/ssh/sshd_config;" + installPackage)
	h.win()
	h.run(strings.NewReplacer("FIRST_IPV4", "192.0.2.1", "FIRST_IPV6", "2001:db8::1").Replace(documented(t, "printf 'net.ipv")) + asService)
	h.await("ss -Hltn | grep -F 192.0.2.1:22 && ss -Hltn | grep -F '[2001:db8::1]:22'")
	h.run(`ip address add 192.0.2.1/32 dev lo
		ssh -o HostName=192.0.2.1 admin true
		echo ARCADE_LISTEN=127.0.0.1:22 >>/etc/ssh-arcade/arcade.env
		systemctl restart ssh-arcade.service`)
	h.remembersWin(22)
}

func TestGoingBackServesTheCopyFromBeforeTheUpgrade(t *testing.T) {
	h := newHost(t)
	h.run(installPackage)
	h.win()
	h.run("systemctl stop ssh-arcade.service; cp -p /var/lib/ssh-arcade/arcade.db{,.vN.bak}; systemctl start ssh-arcade.service")
	h.await("ssh -p 23234 arcade name later")
	steps := documented(t, "sudo systemctl stop ssh-arcade\nsudo sh")
	steps = regexp.MustCompile(`apt install .*`).ReplaceAllLiteralString(steps, installPackage)
	h.run(strings.ReplaceAll(steps, " ssh-arcade\n", " ssh-arcade.service\n"))
	h.remembersWin(23234)
}
