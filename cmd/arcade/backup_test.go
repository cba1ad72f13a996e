package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func oldDataFolder(t *testing.T) string {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("../../arcade/testdata/schema1")); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestBackupAndRestoreByFileAndByPipe(t *testing.T) {
	data, file, restored := oldDataFolder(t), filepath.Join(t.TempDir(), "copy"), t.TempDir()
	piped, _, _ := runArcade(t, "", "backup", "--data", data, "-")
	for _, step := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"backup", "--data", restored, file}, exitFailure, "no host key"},
		{[]string{"restore", "--data", restored, file}, exitFailure, file},
		{[]string{"backup", "--data", data, file}, exitOK, "Backed up"},
		{[]string{"backup", "--data", data, file}, exitFailure, "already exists"},
		{[]string{"backup", "--data", data, "--keep", "0", file}, exitUsage, "--keep"},
		{[]string{"restore", "--data", restored, file}, exitOK, "Restored"},
		{[]string{"restore", "--data", restored, file}, exitFailure, "already holds data"},
		{[]string{"restore", "--data", t.TempDir(), "-"}, exitOK, "Restored"},
	} {
		if stdout, stderr, status := runArcade(t, piped, step.args...); status != step.status || !strings.Contains(stdout+stderr, step.says) {
			t.Errorf("%q: status %d, %s%s", step.args, status, stdout, stderr)
		}
	}
}

func TestRotationRemovesOnlyOldBackupsAndOnlyAfterANewOne(t *testing.T) {
	// The dates are ahead, as if the clock had since been set back.
	planted := []string{"arcade-29990101T040000.000Z.tar.gz", "arcade-29990102T040000.000Z.tar.gz", "arcade-mine.tar.gz"}
	folder := t.TempDir()
	for _, name := range planted {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	backUp := func(data string) (stdout string, names []string) {
		stdout, _, _ = runArcade(t, "", "backup", "--data", data, "--keep", "2", folder)
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		return stdout, names
	}
	if _, names := backUp(t.TempDir()); !slices.Equal(names, planted) {
		t.Errorf("a failed backup left %q", names)
	}
	if stdout, names := backUp(oldDataFolder(t)); !strings.Contains(stdout, names[0]) || !slices.Equal(names[1:], planted[1:]) {
		t.Errorf("%sleft %q", stdout, names)
	}
}
