//go:build linux

package deploy

import "testing"

// movedVPS is a vps whose original state is that after a move.
func movedVPS(t *testing.T, setup string) *vps {
	v := newVPS(t, setup)
	v.move()
	v.original = v.run(everything)
	return v
}

func (v *vps) isStillMoved() {
	v.t.Helper()
	v.await("ssh -p 2222 admin true")
	v.remembersWin(22)
	v.isUnchanged()
}

func TestUndoRollsBackWithoutALoginThrough22(t *testing.T) {
	for name, setup := range map[string]string{
		"one file": "echo 'Port 22' >/etc/ssh/sshd_config;" + asService,
		"socket":   withDropIns + asSocket,
	} {
		t.Run(name, func(t *testing.T) {
			v := movedVPS(t, withUFW+setup)
			v.refuses("ssh -p 2222 admin arcade-port22 undo --timeout 1", "no login through port 22 was confirmed")
			v.isStillMoved()
			v.begin("undo")
			v.run("kill -HUP $(cat /run/port22.pid)")
			v.ends("Rolling back", "status 1")
			v.isStillMoved()
		})
	}
}

func TestALoginFromBeforeTheMoveCannotConfirmAnUndo(t *testing.T) {
	v := newVPS(t, withDropIns+asService)
	v.run("ssh -fNM -S /run/old-login admin &>/dev/null")
	v.move()
	v.begin("undo")
	v.refuses("ssh -S /run/old-login admin "+confirm, "older than the change")
	v.run("ssh admin " + confirm)
	v.isAsItWas()
}

func TestUndoRefusesBeforeChangingAnything(t *testing.T) {
	const (
		settings = "/etc/ssh-arcade/arcade.env"
		config   = "/etc/ssh/sshd_config"
		unit     = "/usr/lib/systemd/system/ssh-arcade.service"
	)
	v := movedVPS(t, "printf 'Port 22\\nPasswordAuthentication no\\n' >"+config+";"+asService)
	for _, c := range []struct{ file, edit, cause string }{
		{settings, "1i ARCADE_LISTEN=:22", "own settings name port 22"},
		{settings, `$a ARCADE_LISTEN="0.0.0.0:22"`, "own settings name port 22"},
		{settings, "/arcade-port22[; ]/d", "own settings name port 22"},
		{unit, "s/ARCADE_LISTEN=:23234/ARCADE_LISTEN=:22/", "own settings name port 22"},
		{settings, "/^# End of what/d", "lost a marker"},
		{config, "/^# End of what/d", "lost a marker"},
		{config, "/^# Added by/d", "lost a marker"},
		{config, "/^Port 2222/a AllowUsers root", "'AllowUsers root' would be lost"},
		{config, "$a Nonsense", "sshd -t failed"},
		{config, "s/^Port 2222/Port 2022/", "name port 2022, but it is not listening there"},
	} {
		before := v.run("cp -p " + c.file + " /root/kept; sed -i '" + c.edit + "' " + c.file + "\n" + everything)
		v.refuses("arcade-port22 undo --timeout 1", c.cause)
		v.run(everything, before)
		v.run("cp -p /root/kept " + c.file)
	}
	v.isStillMoved()

	v.run("systemctl stop ssh-arcade.service; ssh -fN -p 2222 -L 127.0.0.1:22:127.0.0.1:2222 admin &>/dev/null")
	v.refuses("arcade-port22 undo --timeout 1", "another program has port 22")
}

func TestUndoKeepsLaterEditsAndACopyOfEachFile(t *testing.T) {
	v := movedVPS(t, "echo 'Port 22' >/etc/ssh/sshd_config;"+asService)
	const files = "cat etc/ssh/sshd_config etc/ssh-arcade/arcade.env"
	v.run("rm -r /var/backups/*; sed -i 's/^Port 2222/Port 2022/; $a MaxAuthTries 3' /etc/ssh/sshd_config; systemctl restart ssh.service")
	before := v.run("cd /;" + files)
	v.begin("undo")
	v.run("ssh -p 2022 admin true; ssh admin " + confirm)
	if got := v.run("cat /etc/ssh/sshd_config"); got != "Port 22\nMaxAuthTries 3\n" {
		t.Errorf("sshd_config is\n%s", got)
	}
	v.run("cd /var/backups/ssh-arcade-port22/*; stat -c 'mode %a' .;"+files, "mode 700", before)
}

func TestUndoFindsTheUnitThatRunsNow(t *testing.T) {
	v := newVPS(t, withDropIns+asSocket)
	v.move()
	v.run("systemctl stop ssh.socket; systemctl mask ssh.socket; systemctl start ssh.service")
	v.undo()
	v.isAsItWas()
}

func TestUndoStartsSSHDAgainWhenARestartFails(t *testing.T) {
	v := movedVPS(t, withDropIns+asSocket)
	v.run("systemctl mask ssh.socket")
	v.refuses("ssh -p 2222 admin arcade-port22 undo", "is masked")
	v.isStillMoved()
}

func TestUndoRollsBackIfTheOldSettingsLackTheConfirmedAddress(t *testing.T) {
	v := movedVPS(t, withDropIns+`printf '%s\n' '[Socket]' ListenStream=127.0.0.1:22 >/etc/systemd/system/ssh.socket
		systemctl daemon-reload
		systemctl start ssh.socket
		`)
	v.run(`sed -i s/127.0.0.1/127.0.0.9/ /etc/systemd/system/ssh.socket.d/* ~/.ssh/config
		systemctl daemon-reload
		systemctl restart ssh.socket`)
	v.await("ssh -p 2222 admin true")
	v.original = v.run(everything)
	v.begin("undo")
	v.refuses("ssh admin "+confirm, "the undo failed")
	v.ends("would no longer listen on 127.0.0.9 port 22,")
	v.isStillMoved()
}

func TestUndoKeepsThePortThatTheSocketHasNow(t *testing.T) {
	for name, c := range map[string]struct{ edited, port string }{
		"changed":                       {"/etc/systemd/system/ssh.socket.d/* /etc/ssh/sshd_config.d/00*", "2022"},
		"changed only in the socket":    {"/etc/systemd/system/ssh.socket.d/*", "2022"},
		"changed only where it is moot": {"/etc/ssh/sshd_config.d/00*", "2222"},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVPS(t, withDropIns+withUFW+asSocket)
			v.move()
			v.run("sed -i s/2222/2022/ " + c.edited + "; systemctl daemon-reload; systemctl restart ssh.socket")
			v.await("ssh -p " + c.port + " admin true")
			v.begin("undo")
			v.run("ssh -p "+c.port+" admin true; ssh admin "+confirm, "[THIS_HOST]:"+c.port)
			v.isAsItWas()
		})
	}
}

func TestUndoDropsNoPortOfTheAdmins(t *testing.T) {
	const dropIn = "/etc/ssh/sshd_config.d/00-ssh-arcade.conf"
	v := movedVPS(t, withDropIns+asService)
	v.run("echo 'Port 2200' >>" + dropIn + "; systemctl restart ssh.service")
	v.await("ssh -p 2200 admin true")
	v.refuses("arcade-port22 undo --timeout 1", "'Port 2200' would be lost")
	v.run("sed -i '/^Port 2200/d; s/^Port 2222/Port 2200/' " + dropIn)
	v.refuses("arcade-port22 undo --timeout 1", "port 2222, which its settings no longer name")
}

func TestARollbackKeepsACopyOfEditsMadeDuringTheWait(t *testing.T) {
	v := movedVPS(t, "echo 'Port 22' >/etc/ssh/sshd_config;"+asService)
	v.begin("undo")
	v.run("echo 'MaxAuthTries 3' >>/etc/ssh/sshd_config; kill -INT $(cat /run/port22.pid)")
	v.ends("rollback replaced are in /var/backups/ssh-arcade-port22/", "try a new login before you close this one")
	v.run("cat /var/backups/ssh-arcade-port22/*.replaced/etc/ssh/sshd_config", "MaxAuthTries 3")
	v.isStillMoved()
}

func TestUndoSaysWhenNoRuleOpensPort22(t *testing.T) {
	for name, c := range map[string]struct{ firewall, rule string }{"ufw": {withUFW, "OpenSSH"}, "firewalld": {withFirewalld, "ssh"}} {
		t.Run(name, func(t *testing.T) {
			v := movedVPS(t, withDropIns+c.firewall+"touch /etc/firewall-off; : >/etc/firewall;"+asService)
			v.run("arcade-port22 undo --dry-run", name+" rule opens port 22")
			v.run("echo " + c.rule + " >>/etc/firewall; arcade-port22 undo --dry-run >/tmp/plan; ! grep Note /tmp/plan")
		})
	}
}
