//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func TestDropbearAndPuTTYWinWithAndWithoutAKey(t *testing.T) {
	need(t, "dbclient", "dropbearkey", "plink", "puttygen")
	home := t.TempDir()
	_, port := serve(t, home)
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "PUTTYDIR=" + home}
		return cmd
	}
	output(t, command("dropbearkey", "-t", "ed25519", "-f", "db.key"))
	output(t, command("puttygen", "-t", "ed25519", "-o", "putty.key", "--new-passphrase", os.DevNull))
	hostKey := must(gossh.ParsePrivateKey(must(os.ReadFile(filepath.Join(home, "ssh-arcade", "ssh_host_ed25519_key")))))
	plink := "plink -ssh -batch -noagent -t -hostkey " + gossh.FingerprintSHA256(hostKey.PublicKey()) + " -P "
	for _, client := range []string{"dbclient -y -y -t -p ", "dbclient -y -y -i db.key -t -p ", plink, strings.Replace(plink, "-t", "-i putty.key -t", 1)} {
		line := strings.Fields(client + port + " me@127.0.0.1 play classic/2")
		startOnTerminal(t, command(line[0], line[1:]...)).sees("Moves 0").run(hardRoute).sees("YOU WIN").send("\x03").sees("Goodbye").endsCleanly()
	}
	if top := must(ask(t.Context(), port, "ada", "top classic/2", "")); strings.Count(top, "41 moves") != 4 || strings.Count(top, "(guest)") != 2 {
		t.Errorf("the board is\n%s", top)
	}
}

func TestOpenSSHPrintsWhyItIsTurnedAway(t *testing.T) {
	need(t, "ssh")
	home := t.TempDir()
	_, port := serve(t, home, "--max-sessions=1")
	startOnTerminal(t, openSSH(t, home, port, "none")).sees("Welcome")
	if said, err := openSSH(t, home, port, "none", "whoami").CombinedOutput(); err == nil || !strings.Contains(string(said), "the arcade is full") {
		t.Errorf("%v: %s", err, said)
	}
}

func TestLibssh2WinsWithAKeyAndWithOnlyAPassword(t *testing.T) {
	need(t, "cc", "ssh-keygen")
	if exec.CommandContext(t.Context(), "cc", "-E", "-include", "libssh2.h", "-xc", os.DevNull).Run() != nil {
		t.Skip("libssh2's headers are not installed")
	}
	home := t.TempDir()
	client := filepath.Join(home, "client")
	output(t, exec.CommandContext(t.Context(), "cc", "-o", client, "testdata/libssh2.c", "-lssh2"))
	_, port := serve(t, home)
	for key, rank := range map[string]string{newKey(t, home, "id"): `"guest":false`, "-": `"guest":true`} {
		play := exec.CommandContext(t.Context(), client, port, key, "play classic/2", keysFor(hardRoute))
		startOnTerminal(t, play).sees("YOU WIN").sees("#1 of")
		top := output(t, exec.CommandContext(t.Context(), client, port, key, "top classic/2 --json", ""))
		if !strings.Contains(top, rank) {
			t.Errorf("the board is %s, want %s", top, rank)
		}
	}
}
