//go:build linux

package deploy

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func builtFile(t *testing.T, pattern string) string {
	t.Helper()
	found, _ := filepath.Glob(filepath.Join(needVariable(t, "ARCADE_DIST"), pattern))
	if len(found) != 1 {
		t.Fatalf("%s matches %q", pattern, found)
	}
	return found[0]
}

func TestEachArchitectureHasAStaticProgramAndTwoPackages(t *testing.T) {
	needProgram(t, "rpm")
	needProgram(t, "dpkg-deb")
	if os.Getenv("ARCADE_ALL_TARGETS") != "" {
		builtFile(t, "arcade-darwin-arm64")
		builtFile(t, "arcade-windows-amd64.exe")
	}
	for _, arch := range []struct {
		deb, rpm string
		machine  elf.Machine
	}{{"amd64", "x86_64", elf.EM_X86_64}, {"arm64", "aarch64", elf.EM_AARCH64}} {
		unpacked := t.TempDir()
		output(t, "dpkg-deb", "--extract", builtFile(t, "*_"+arch.deb+".deb"), unpacked)
		program, err := elf.Open(filepath.Join(unpacked, "usr/bin/arcade"))
		if err != nil {
			t.Fatal(err)
		}
		dynamic := slices.ContainsFunc(program.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP })
		program.Close()
		if dynamic || program.Machine != arch.machine {
			t.Errorf("%s: dynamic %v, for %v", arch.deb, dynamic, program.Machine)
		}
		rpm := output(t, "rpm", "--dbpath", t.TempDir(), "--query", "--package", "--scripts",
			"--queryformat", `[%{FILENAMES} %{FILEFLAGS:fflags}\n]`, builtFile(t, "*."+arch.rpm+".rpm"))
		wantAll(t, rpm, "/usr/bin/arcade ", "/usr/bin/arcade-port22 ", "/usr/lib/systemd/system/ssh-arcade.service ",
			"/etc/ssh-arcade/arcade.env cn", "systemd-sysusers")
	}
}

func TestThePackageServesAndNoUpgradeOrRemovalLosesData(t *testing.T) {
	const enabled = "real-systemctl --root=/ is-enabled ssh-arcade.service ssh-arcade-backup.timer"
	h := newHost(t)
	sshdSettings := h.run("cat /etc/ssh/*key; ls -R /etc/ssh")
	h.run(installPackage)
	h.run(enabled, "enabled\nenabled")
	h.run("arcade version", "arcade "+h.run(`dpkg-query --show --showformat '${Version}\n' ssh-arcade | tr '~' -`))
	h.win()
	h.run("ss -Hltn; stat -c '%U %a' /var/lib/ssh-arcade/arcade.db", "*:23234", "ssh-arcade 600")
	h.run("cat /etc/ssh/*key; ls -R /etc/ssh", sshdSettings)

	before := h.run("echo ARCADE_LISTEN=:4000 >>/etc/ssh-arcade/arcade.env; cat /run/units/ssh-arcade.service")
	h.run("systemctl disable ssh-arcade-backup.timer; " + installPackage)
	h.remembersWin(4000)
	if h.run("cat /run/units/ssh-arcade.service") == before {
		t.Error("the upgrade did not restart the arcade")
	}
	h.run(enabled, "enabled\ndisabled")

	h.run("dpkg --purge ssh-arcade; test ! -e /usr/bin/arcade", "keeping /var/lib/ssh-arcade")
	if left := h.run("ss -Hltn; find /etc/systemd -type l"); left != "" {
		t.Errorf("the removal left\n%s", left)
	}
	h.run(installPackage)
	h.run(enabled, "enabled\nenabled")
	h.remembersWin(23234)
}

func TestTheRPMServesAndKeepsData(t *testing.T) {
	needProgram(t, "rpm")
	// Its one dependency is /bin/sh, which rpm did not put there.
	const install = "rpm --upgrade --force --nodeps /dist/*.$(uname -m).rpm"
	h := newHost(t)
	h.run(install)
	h.win()
	h.run(install)
	h.remembersWin(23234)
	h.run("rpm --erase ssh-arcade; test -z \"$(ss -Hltn)\"", "keeping /var/lib/ssh-arcade")
	h.run(install)
	h.remembersWin(23234)
}

func TestTheBackupUnitRotatesAndItsBackupRestores(t *testing.T) {
	h := newHost(t)
	h.run(installPackage)
	h.win()
	h.run(`echo ARCADE_BACKUP_KEEP=2 >>/etc/ssh-arcade/arcade.env
		for day in 1 2 3; do systemctl start ssh-arcade-backup.service; done
		test "$(ls -A /var/lib/ssh-arcade-backups | wc -l)" = 2`)
	h.run(`systemctl stop ssh-arcade.service
		mv /var/lib/ssh-arcade /var/lib/ssh-arcade.old
		arcade restore --data /var/lib/ssh-arcade "$(ls /var/lib/ssh-arcade-backups/* | tail -n 1)"
		chown -R ssh-arcade: /var/lib/ssh-arcade
		systemctl start ssh-arcade.service`)
	h.remembersWin(23234)
}

func TestTheUnitsAreValidAndConfined(t *testing.T) {
	h := newHost(t)
	h.run(installPackage)
	if complaints := h.run("systemd-analyze verify /usr/lib/systemd/system/ssh-arcade*"); complaints != "" {
		t.Error(complaints)
	}
	for _, unit := range []string{"ssh-arcade.service", "ssh-arcade-backup.service"} {
		// The threshold is in tenths, and inclusive.
		h.run("systemd-analyze security --offline=true --threshold=19 /usr/lib/systemd/system/"+unit, "Overall exposure level")
	}
}

func TestGoInstallFromACloneServesAGame(t *testing.T) {
	h := newHost(t)
	repository, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	clone, bin := t.TempDir(), t.TempDir()
	output(t, "git", "clone", "--quiet", "--depth=1", "--upload-pack=git -c safe.directory='*' upload-pack", "file://"+repository, clone)
	output(t, "env", "GOBIN="+bin, "go", "-C", clone, "install", "./cmd/arcade")
	output(t, "cp", filepath.Join(bin, "arcade"), h.path("/usr/bin/"))
	h.run("echo 127.0.0.1 localhost >/etc/hosts; arcade serve &>/var/log/arcade &")
	h.win()
}

func TestTheComposeFileKeepsTheDataOnAVolume(t *testing.T) {
	needVariable(t, "ARCADE_DIST")
	for _, compose := range [][]string{{"docker", "compose"}, {"docker-compose"}} {
		if exec.CommandContext(t.Context(), "env", append(compose, "version")...).Run() == nil {
			folder := t.TempDir()
			output(t, "cp", "container/compose.yaml", folder)
			output(t, "env", "-C", folder, "sh", "-c", documented(t, "echo ARCADE_HOST="))
			config := output(t, "env", slices.Concat([]string{"-C", folder}, compose, []string{"config"})...)
			wantAll(t, config, "type: volume", "target: /data", "target: 23234", "ARCADE_PUBLIC_HOST: play.example.com:23234")
			wantAll(t, config, "enable_ipv6: true")
			return
		}
	}
	t.Skip("Docker Compose is not installed")
}

// No container engine is needed: the image's last stage is laid out by hand.
func TestTheProgramServesAloneAsTheImagesUser(t *testing.T) {
	h := newHost(t)
	dockerfile, err := os.ReadFile("container/Dockerfile")
	if err != nil {
		t.Fatal(err)
	}
	instruction := func(name string) string {
		_, value, _ := strings.Cut(string(regexp.MustCompile(`(?m)^`+name+` .*`).Find(dockerfile)), " ")
		return value
	}
	user, volume := instruction("USER"), instruction("VOLUME")
	arcade := "env -i " + instruction("ENV") + " /usr/sbin/chroot --userspec=" + user + " /image /arcade "
	h.run("install -D /dist/arcade-linux-$(dpkg --print-architecture) /image/arcade; mkdir /image/tmp /image" + volume + "; chown " + user + " /image/*/")
	serve := arcade + "serve &>/var/log/arcade & echo $! >/run/units/arcade"
	h.run(serve)
	h.win()
	h.run(arcade + "backup - >/root/backup; systemctl stop arcade; rm /image" + volume + "/*")
	h.run(arcade + "restore - </root/backup; " + serve)
	h.remembersWin(23234)
	if owner := h.run("stat -c %u:%g /image" + volume + "/ssh_host_ed25519_key"); owner != user+"\n" || strings.HasPrefix(owner, "0:") {
		t.Errorf("the host key belongs to %s", owner)
	}
}
