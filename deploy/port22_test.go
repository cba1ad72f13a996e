//go:build linux

package deploy

import (
	"fmt"
	"testing"
)

// Scripts that set up sshd as different systems have it.
const (
	withDropIns = `echo 'Include /etc/ssh/sshd_config.d/*.conf' >/etc/ssh/sshd_config
		echo 'PasswordAuthentication no' >/etc/ssh/sshd_config.d/50-cloud.conf
		`
	asService = "systemctl start ssh.service\n"
	asSocket  = `printf '%s\n' '[Socket]' ListenStream=0.0.0.0:22 'ListenStream=[::]:22' >/etc/systemd/system/ssh.socket
		systemctl daemon-reload
		systemctl start ssh.socket
		`
	withUFW       = "ln -s /usr/bin/stand-in-firewall /usr/sbin/ufw; echo 22/tcp >/etc/firewall\n"
	withFirewalld = "for c in cmd offline-cmd; do ln -s stand-in-firewall /usr/bin/firewall-$c; done; echo 22/tcp >/etc/firewall\n"
)

const (
	// confirm drops the environment, as sudo does.
	confirm = "'env -i PATH=$PATH arcade-port22 confirm; exit $?'"
	// everything prints all that a move may change.
	everything = `find /etc /var/lib/ssh-arcade-port22 -printf '%p %m\n' 2>/dev/null | sort
		find /etc -type f -exec md5sum {} + | sort
		ss -Hltn | tr -s ' ' | cut -d ' ' -f 4 | sort`
)

// vps is a host with the arcade installed and sshd on port 22.
type vps struct {
	*host
	original string
}

func newVPS(t *testing.T, setup string) *vps {
	h := newHost(t)
	h.run(setup + installPackage)
	h.await("ssh admin true")
	h.win()
	return &vps{h, h.run(everything)}
}

func (v *vps) isAsItWas() {
	v.t.Helper()
	v.await("ssh admin true")
	v.remembersWin(23234)
	v.isUnchanged()
}

func (v *vps) isUnchanged() {
	v.t.Helper()
	if now := v.run(everything); now != v.original {
		v.t.Fatalf("the host was\n%s\nand is\n%s", v.original, now)
	}
}

// begin returns once a move or an undo is waiting for its confirmation.
func (v *vps) begin(command string) {
	v.t.Helper()
	v.run(`: >/var/log/port22
		(env --default-signal arcade-port22 ` + command + ` & echo $! >/run/port22.pid; wait $! || echo "status $?"; echo ended) &>/var/log/port22 &`)
	v.await("grep -E 'Keep this window open|^ended' /var/log/port22")
	v.run("cat /var/log/port22", "Keep this window open")
}

func (v *vps) ends(texts ...string) {
	v.t.Helper()
	v.await("grep -x ended /var/log/port22")
	v.run("cat /var/log/port22", texts...)
}

func (v *vps) move() {
	v.t.Helper()
	v.begin("move")
	v.run("ssh -p 2222 admin " + confirm)
	v.ends("The arcade is on port 22")
}

func (v *vps) undo() {
	v.t.Helper()
	v.begin("undo")
	v.run("ssh admin "+confirm, "sshd is on port 22")
	v.ends("sshd is on port 22")
}

func TestPort22MovesOnlyAfterALoginAndMovesBack(t *testing.T) {
	for name, setup := range map[string]string{
		"default port":      withDropIns + withFirewalld + asService,
		"socket":            withDropIns + withUFW + asSocket,
		"port in a drop-in": withDropIns + withUFW + `printf 'Port 2200\n  port=22 # mine\n' >/etc/ssh/sshd_config.d/10-ports.conf;` + asService,
		"one file":          withUFW + `echo 2222/tcp >>/etc/firewall; printf 'Port 22\nMatch User nobody\n  X11Forwarding no\n' >/etc/ssh/sshd_config;` + asService,
	} {
		t.Run(name, func(t *testing.T) {
			v := newVPS(t, setup)
			v.run("arcade-port22 move --dry-run", "on ports 22 and 2222", "Would put the arcade on port 22")
			v.isAsItWas()

			v.begin("move")
			v.run("grep -x 2222/tcp /etc/firewall")
			v.refuses("arcade-port22 confirm", "did not come through port 2222")
			v.refuses("SSH_CONNECTION='127.0.0.2 1 127.0.0.1 2222' arcade-port22 confirm", "did not come through port 2222")
			v.refuses("ssh admin "+confirm, "did not come through port 2222")
			v.refuses("ssh -b 127.0.0.1 -p 2222 admin "+confirm, "from the host itself")
			v.refuses("arcade-port22 undo", "another arcade-port22 is running")
			v.run("ssh -p 2222 admin "+confirm, "The arcade is on port 22")
			v.ends("log in with ssh -p 2222")
			v.remembersWin(22)
			v.refuses("ssh -p 2222 admin arcade-port22 move", "already made")

			moved := v.run(everything)
			v.run("arcade-port22 undo --dry-run", "Would put the arcade back")
			v.run(everything, moved)
			v.begin("undo")
			v.refuses("ssh -p 2222 admin "+confirm, "did not come through port 22;")
			v.run("grep -x 2222/tcp /etc/firewall; ssh admin " + confirm)
			v.ends("sshd is on port 22")
			v.isAsItWas()
		})
	}
}

func TestPort22RollsBackByItself(t *testing.T) {
	for name, start := range map[string]string{"service": asService, "socket": asSocket} {
		t.Run(name, func(t *testing.T) {
			v := newVPS(t, withDropIns+withUFW+start)
			v.refuses("arcade-port22 move --timeout 1", "no login through port 2222 was confirmed")
			v.isAsItWas()
			v.refuses("arcade-port22 confirm", "no arcade-port22 move or undo is waiting")
			for _, signal := range []string{"HUP", "INT"} {
				v.begin("move")
				v.run(fmt.Sprintf("kill -%s $(cat /run/port22.pid)", signal))
				v.ends("Rolling back", "status 1")
				v.isAsItWas()
			}
		})
	}
}

func TestAKilledMoveLeavesBothPortsAndCanBeUndone(t *testing.T) {
	v := newVPS(t, withDropIns+asService)
	v.begin("move")
	v.run("kill -KILL $(cat /run/port22.pid)")
	v.ends("status 137")
	v.run("ssh admin true; ssh -p 2222 admin true")
	v.run("flock /run/ssh-arcade-port22.lock true")
	v.undo()
	v.isAsItWas()
}

func TestPort22RollsBackWhenTheArcadeCannotTakeIt(t *testing.T) {
	v := newVPS(t, withDropIns+withUFW+asSocket)
	v.run("sed -i /^AmbientCapabilities/d /usr/lib/systemd/system/ssh-arcade.service")
	v.begin("move")
	v.refuses("ssh -p 2222 admin "+confirm, "the move failed")
	v.ends("the arcade is not listening on port 22", "Rolling back")
	// Unlike systemd, the stand-in does not keep restarting a failed unit.
	v.run("systemctl start ssh-arcade.service")
	v.isAsItWas()
}

func TestAFirewallThatIsOffGetsTheRuleToo(t *testing.T) {
	for name, firewall := range map[string]string{"ufw": withUFW, "firewalld": withFirewalld} {
		t.Run(name, func(t *testing.T) {
			v := newVPS(t, withDropIns+firewall+"touch /etc/firewall-off;"+asService)
			v.move()
			v.run("grep -x 2222/tcp /etc/firewall")
			v.undo()
			v.isAsItWas()
		})
	}
}

func TestOnlyARuleForEveryoneCountsAsAnOpenPort(t *testing.T) {
	v := newVPS(t, withDropIns+withUFW+`printf '%s\n' 'out 2222/tcp' 'from 10.0.0.0/8 to any port 2222' 2222/udp \
		'deny 2022/tcp' "2200 comment 'mine'" >>/etc/firewall;`+asService)
	v.run("arcade-port22 move --dry-run", "Would open port 2222 in ufw")
	v.run("arcade-port22 move --dry-run --admin-port 2200 >/tmp/plan; ! grep ufw /tmp/plan")
	v.refuses("arcade-port22 move --admin-port 2022", "a ufw rule closes port 2022")
	v.isAsItWas()
}

func TestAMoveKeepsTheAddressThatWasConfirmed(t *testing.T) {
	v := newVPS(t, withDropIns+asService)
	v.begin("move")
	v.run("echo 'ListenAddress 127.0.0.9' >/etc/ssh/sshd_config.d/70-mine.conf")
	v.refuses("ssh -p 2222 admin "+confirm, "the move failed")
	v.ends("would no longer listen on 127.0.0.1 port 2222", "try a new login before you close this one")
}

func TestPort22RefusesBeforeChangingAnything(t *testing.T) {
	v := newVPS(t, "echo 'ListenAddress 127.0.0.1:22' >/etc/ssh/sshd_config;"+asService)
	for arguments, cause := range map[string]string{
		"":                        "name a command",
		"move --now":              "unexpected argument --now",
		"move --admin-port":       "needs a number",
		"move --admin-port 22":    "other than 22",
		"move --admin-port 70000": "must be a port",
		"move":                    "ListenAddress",
		"undo":                    "no move to undo",
	} {
		v.refuses("arcade-port22 "+arguments, cause)
	}
	v.isAsItWas()
	v.refuses(": >/etc/ssh/sshd_config; arcade-port22 move --admin-port 23234", "port 23234 is taken")
	v.refuses("echo 'Port 2200' >/etc/ssh/sshd_config; arcade-port22 move", "does not use port 22")
	v.refuses("echo ARCADE_LISTEN=:22 >>/etc/ssh-arcade/arcade.env; arcade-port22 move", "own settings name port 22")
	v.refuses("systemctl stop ssh-arcade.service; arcade-port22 move", "the arcade is not running")
}
