package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func oldDataFolder(t *testing.T) string {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("../../arcade/testdata/schema1")); err != nil {
		t.Fatal(err)
	}
	return data
}

func folderWithOnlyAKey(t *testing.T) string {
	data := oldDataFolder(t)
	if err := os.Remove(filepath.Join(data, "arcade.db")); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestOnlyTheMemoryStoreIsBackedUpWithoutADatabase(t *testing.T) {
	data := folderWithOnlyAKey(t)
	if stdout, stderr, status := runArcade(t, "", "backup", "--data", data, "-"); status != exitFailure || stdout != "" || !strings.Contains(stderr, "no database") {
		t.Errorf("status %d, %s", status, stderr)
	}
	for data, want := range map[string]string{data: onlyHostKeyNote + "\n", oldDataFolder(t): ""} {
		backup, stderr, status := runArcade(t, "", "backup", "--data", data, "--store", "memory", "-")
		if status != exitOK || stderr != want {
			t.Errorf("backup: status %d, %q, want %q", status, stderr, want)
		}
		if _, stderr, status := runArcade(t, backup, "restore", "--data", t.TempDir(), "-"); status != exitOK || stderr != want {
			t.Errorf("restore: status %d, %q, want %q", status, stderr, want)
		}
	}
}

func TestRotationRemovesWhatAKilledBackupLeft(t *testing.T) {
	folder, yesterday := t.TempDir(), time.Now().AddDate(0, 0, -1)
	const killed = ".arcade-123"
	written := map[string]time.Time{killed: yesterday, ".arcade-456": time.Now(), ".arcade-notes": yesterday}
	for name, at := range written {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, at, at)); err != nil {
			t.Fatal(err)
		}
	}
	runArcade(t, "", "backup", "--data", oldDataFolder(t), "--keep", "2", folder)
	for name := range written {
		if _, err := os.Stat(filepath.Join(folder, name)); (err != nil) != (name == killed) {
			t.Errorf("%s: %v", name, err)
		}
	}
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
	for _, data := range []string{t.TempDir(), folderWithOnlyAKey(t)} {
		if _, names := backUp(data); !slices.Equal(names, planted) {
			t.Errorf("a failed backup left %q", names)
		}
	}
	if stdout, names := backUp(oldDataFolder(t)); !strings.Contains(stdout, names[0]) || !slices.Equal(names[1:], planted[1:]) {
		t.Errorf("%sleft %q", stdout, names)
	}
}
