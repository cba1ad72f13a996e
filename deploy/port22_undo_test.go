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
