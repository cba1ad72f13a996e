package arcade

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func backupOf(t *testing.T, data string) []byte {
	t.Helper()
	var backup bytes.Buffer
	if err := Backup(t.Context(), data, &backup); err != nil {
		t.Fatal(err)
	}
	return backup.Bytes()
}

// moveTo stops the site, and starts it from a backup in a new folder.
func (s *site) moveTo(backup []byte) {
	s.t.Helper()
	s.stop()
	s.config.Data = filepath.Join(s.t.TempDir(), "restored")
	if _, err := Restore(s.t.Context(), s.config.Data, bytes.NewReader(backup)); err != nil {
		s.t.Fatal(err)
	}
	s.start()
}

func (s *site) dailySecret() (secret string) {
	must(0, s.database().QueryRow(`SELECT secret FROM daily_secret`).Scan(&secret))
	return secret
}

func TestABackupTakenWhileServingRestoresEverything(t *testing.T) {
	s := newSite(t, withSchema1)
	s.named("cy")
	s.ok("cy", "upload Haul", shortHaul)
	s.ok("cy", "upload Ring --draft", ringMaze)
	s.opensAndPlays("cy", "community/1", "rR").sees("#1 of 1")
	secret := s.dailySecret()
	answers := func() (all []string) {
		for _, command := range []string{"whoami --json", "show draft/1", "show community/1", "top community/1 --json", "levels --json", "show " + todaysSokoban, "export"} {
			all = append(all, s.ok("cy", command))
		}
		return all
	}
	before, backup := answers(), backupOf(t, s.config.Data)
	s.ok("cy", "name later")

	s.moveTo(backup)
	if after := answers(); !slices.Equal(before, after) {
		t.Errorf("before: %q\nafter: %q", before, after)
	}
	if s.dailySecret() != secret {
		t.Error("the dailies to come have changed")
	}
	s.hasAllOfSchema1()
	for _, name := range []string{hostKeyFile, databaseFile} {
		if mode := must(os.Stat(filepath.Join(s.config.Data, name))).Mode().Perm(); mode != 0o600 {
			t.Errorf("%s has mode %v", name, mode)
		}
	}
}

func TestABackupHasNoHalfOfAWrite(t *testing.T) {
	s := newSite(t)
	db := s.database()
	must(db.Exec(`CREATE TABLE pairs (x)`))
	tx := must(db.Begin())
	must(tx.Exec(`INSERT INTO pairs VALUES (1)`))
	during := backupOf(t, s.config.Data)
	must(tx.Exec(`INSERT INTO pairs VALUES (2)`))
	if err := tx.Commit(); err != nil {
		t.Fatal(err)
	}
	for want, backup := range map[int][]byte{0: during, 2: backupOf(t, s.config.Data)} {
		s.moveTo(backup)
		var rows int
		if err := s.database().QueryRow(`SELECT count(*) FROM pairs`).Scan(&rows); err != nil || rows != want {
			t.Errorf("%d rows, want %d: %v", rows, want, err)
		}
	}
}

func TestABackupOfTheMemoryStoreHasTheHostKey(t *testing.T) {
	s := newSite(t, func(s *site) { s.config.Store = "memory" })
	key := s.arcade.hostKey
	var backup bytes.Buffer
	if err := BackupHostKey(s.config.Data, &backup); err != nil {
		t.Fatal(err)
	}
	s.moveTo(backup.Bytes())
	if !key.Equal(s.arcade.hostKey) {
		t.Error("the host key changed")
	}
}

func TestBackupRefusesADatabaseThatHoldsNoArcade(t *testing.T) {
	madeBy := func(statement string) func(string) {
		return func(path string) {
			db := must(sql.Open("sqlite", path))
			defer db.Close()
			must(db.Exec(statement))
		}
	}
	for name, c := range map[string]struct {
		make  func(path string)
		cause string
	}{
		"missing":   {func(string) {}, "no database"},
		"no bytes":  {func(path string) { must(0, os.WriteFile(path, nil, 0o600)) }, "is empty"},
		"no tables": {madeBy(`PRAGMA journal_mode = WAL`), "is empty"},
		"foreign":   {madeBy(`CREATE TABLE notes (x)`), "other program"},
	} {
		data := t.TempDir()
		must(0, os.WriteFile(filepath.Join(data, hostKeyFile), must(os.ReadFile("testdata/schema1/"+hostKeyFile)), 0o600))
		c.make(filepath.Join(data, databaseFile))
		var backup bytes.Buffer
		if err := Backup(t.Context(), data, &backup); err == nil || !strings.Contains(err.Error(), c.cause) || backup.Len() > 0 {
			t.Errorf("%s: wrote %d bytes: %v", name, backup.Len(), err)
		}
	}
}

func TestAnInterruptedRestoreStopsWaitingAndLeavesNothing(t *testing.T) {
	data := t.TempDir()
	must(0, os.Mkdir(filepath.Join(data, stagingPrefix+"1"), 0o700)) // as a killed restore leaves it
	ctx, interrupt := context.WithCancel(t.Context())
	stdin, sender := io.Pipe()
	defer sender.Close()
	go func() {
		must(sender.Write([]byte{0x1f}))
		interrupt()
	}()
	if _, err := Restore(ctx, data, stdin); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if left := must(os.ReadDir(data)); len(left) != 1 || left[0].Name() != lockFile {
		t.Errorf("left %v", left)
	}
}

func TestRestoreOverwritesNothing(t *testing.T) {
	s := newSite(t, withSchema1)
	backup := backupOf(t, s.config.Data)
	if _, err := Restore(t.Context(), s.config.Data, bytes.NewReader(backup)); err == nil || !strings.Contains(err.Error(), "another arcade") {
		t.Errorf("got %v", err)
	}
	for _, name := range []string{hostKeyFile, databaseFile, databaseFile + "-wal"} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Restore(t.Context(), filepath.Dir(path), bytes.NewReader(backup))
		if err == nil || !strings.Contains(err.Error(), "already holds data") || string(must(os.ReadFile(path))) != "mine" {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestRestoreRefusesADamagedBackupAndLeavesNothing(t *testing.T) {
	key := &fstest.MapFile{Data: must(os.ReadFile("testdata/schema1/" + hostKeyFile))}
	database := must(os.ReadFile("testdata/schema1/" + databaseFile))
	pack := func(files fstest.MapFS) []byte {
		var packed bytes.Buffer
		zipped := gzip.NewWriter(&packed)
		archive := tar.NewWriter(zipped)
		if err := errors.Join(archive.AddFS(files), archive.Close(), zipped.Close()); err != nil {
			t.Fatal(err)
		}
		return packed.Bytes()
	}
	sound := pack(fstest.MapFS{hostKeyFile: key, databaseFile: {Data: database}})
	flipped := func(at int) []byte {
		backup := slices.Clone(sound)
		backup[at] ^= 1
		return backup
	}
	data := t.TempDir()
	for cause, backups := range map[string][][]byte{
		"damaged":       {nil, []byte("some text, of no use"), sound[:len(sound)/2], sound[:len(sound)-1], flipped(len(sound) - 6)},
		"this backup":   {flipped(len(sound) / 2)},
		"no host key":   {pack(fstest.MapFS{databaseFile: {Data: database}})},
		"is unreadable": {pack(fstest.MapFS{hostKeyFile: {Data: key.Data[:200]}})},
		"its database":  {pack(fstest.MapFS{hostKeyFile: key, databaseFile: {Data: database[:len(database)/2]}})},
		"is empty":      {pack(fstest.MapFS{hostKeyFile: key, databaseFile: {}})},
		`"notes.txt"`:   {pack(fstest.MapFS{hostKeyFile: key, "notes.txt": {}})},
	} {
		for _, backup := range backups {
			if _, err := Restore(t.Context(), data, bytes.NewReader(backup)); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
			if left := must(os.ReadDir(data)); len(left) != 1 || left[0].Name() != lockFile {
				t.Fatalf("%s: left %v", cause, left)
			}
		}
	}
	if _, err := Restore(t.Context(), data, bytes.NewReader(sound)); err != nil {
		t.Error(err)
	}
}
