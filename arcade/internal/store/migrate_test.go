package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// schema1 returns a copy of the oldest database that there is, after a statement.
func schema1(t *testing.T, statement string) (path string) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../testdata/schema1")); err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(folder, "arcade.db")
	db, err := openAsItIs(path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.ExecContext(t.Context(), statement); err != nil {
		t.Fatal(err)
	}
	return path
}

func versionAt(t *testing.T, path string) int {
	t.Helper()
	db, err := openAsItIs(path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	version, err := schemaVersion(t.Context(), db, latestVersion())
	if err != nil {
		t.Fatal(err)
	}
	return version
}

// contentsAt gives the schema, and the players with their runs.
func contentsAt(t *testing.T, path string) (contents string) {
	db := must(openAsItIs(path))
	defer db.Close()
	must(0, db.QueryRowContext(t.Context(), `SELECT (SELECT group_concat(sql ORDER BY name) FROM sqlite_schema) ||
		group_concat(name || moves ORDER BY seq) FROM players JOIN runs ON player = players.id`).Scan(&contents))
	return contents
}

func TestOnlyAMigrationLeavesACopyOfTheOldVersion(t *testing.T) {
	old := schema1(t, "")
	fresh := filepath.Join(filepath.Dir(old), "fresh.db")
	for _, path := range []string{old, old, fresh} {
		s, err := Open(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		s.Close()
	}
	copies, _ := filepath.Glob(filepath.Join(filepath.Dir(old), "*.bak"))
	if len(copies) != 1 || versionAt(t, old+".v1.bak") != 1 || versionAt(t, old) != latestVersion() {
		t.Errorf("the copies are %q, and the database has version %d", copies, versionAt(t, old))
	}
}

func TestAMigrationThatFailsOrCannotBackUpChangesNothing(t *testing.T) {
	blocked := schema1(t, "")
	if err := os.Mkdir(blocked+".v1.bak", 0o700); err != nil {
		t.Fatal(err)
	}
	for cause, path := range map[string]string{
		"before migrating": blocked,
		"002_workshop.sql": schema1(t, "CREATE TABLE published (x)"), // which it reaches halfway
	} {
		before := contentsAt(t, path)
		if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		if versionAt(t, path) != 1 || contentsAt(t, path) != before {
			t.Errorf("%s: the database changed", cause)
		}
	}
}

func TestASnapshotDoesNotMigrate(t *testing.T) {
	path := schema1(t, "")
	if err := Snapshot(t.Context(), path, path+".copy"); err != nil {
		t.Fatal(err)
	}
	if versionAt(t, path) != 1 || versionAt(t, path+".copy") != 1 {
		t.Error("the version changed")
	}
}

func TestVerifyRefusesANewerOrInconsistentDatabase(t *testing.T) {
	for cause, statement := range map[string]string{
		"newer arcade":  "PRAGMA user_version = 999",
		"other program": "PRAGMA application_id = 7",
		"CHECK":         "PRAGMA ignore_check_constraints = 1; UPDATE players SET name = NULL",
	} {
		if err := Verify(t.Context(), schema1(t, statement)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
