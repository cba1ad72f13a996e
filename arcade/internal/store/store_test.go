package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"ssh-arcade/arcade/internal/ban"
)

func TestAFileThatIsNotOursIsRefusedAndUntouched(t *testing.T) {
	tamper := func(statement string) func(string) error {
		return func(path string) error {
			s, err := Open(t.Context(), path)
			if err != nil {
				return err
			}
			defer s.Close()
			_, err = s.db.ExecContext(t.Context(), statement)
			return err
		}
	}
	for want, prepare := range map[string]func(string) error{
		"newer arcade":  tamper("PRAGMA user_version = 999"),
		"other program": tamper("PRAGMA application_id = 7"),
		"is damaged": func(path string) error {
			err := tamper("INSERT INTO bans VALUES ('a', '', '', 0, 0)")(path)
			data, _ := os.ReadFile(path)
			copy(data[len(data)-4096:], "junk") // a page that opening would not otherwise read
			return errors.Join(err, os.WriteFile(path, data, 0o600))
		},
		"it is empty":    func(path string) error { return os.WriteFile(path, nil, 0o600) },
		"not a database": func(path string) error { return os.WriteFile(path, bytes.Repeat([]byte("junk"), 2000), 0o600) },
	} {
		path := filepath.Join(t.TempDir(), "odd name?#%.db")
		if err := prepare(path); err != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(path)
		if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", want)
		}
	}
}

// crashed returns a copy of a database as kill -9 would leave it, with a write in its log alone.
func crashed(t *testing.T) (path string) {
	from, to := t.TempDir(), t.TempDir()
	s := must(Open(t.Context(), filepath.Join(from, "arcade.db")))
	defer s.Close()
	must(0, s.ChangeBans(t.Context(), nil, []ban.Ban{{Subject: "a"}}))
	must(0, os.CopyFS(to, os.DirFS(from)))
	return filepath.Join(to, "arcade.db")
}

func TestDamageAfterACrashCostsNeitherFile(t *testing.T) {
	scribble := func(path string, at int64) error {
		file := must(os.OpenFile(path, os.O_WRONLY, 0))
		must(file.WriteAt([]byte("junk"), at))
		return file.Close()
	}
	for name, damage := range map[string]func(path string) error{
		"a page":      func(path string) error { return scribble(path, 4096) },
		"the header":  func(path string) error { return scribble(path, 0) },
		"the log":     func(path string) error { return scribble(path+"-wal", 0) },
		"cut to zero": func(path string) error { return os.Truncate(path, 0) },
		"a lost file": os.Remove,
	} {
		path := crashed(t)
		must(0, damage(path))
		files := func() string {
			database, _ := os.ReadFile(path)
			return string(database) + string(must(os.ReadFile(path+"-wal")))
		}
		before := files()
		if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "restore a backup") || files() != before {
			t.Errorf("%s: got %v; the files are the same: %v", name, err, files() == before)
		}
	}
	s := must(Open(t.Context(), crashed(t)))
	defer s.Close()
	if bans := must(s.Bans(t.Context())); len(bans) != 1 {
		t.Errorf("without damage: %v", bans)
	}
}

func TestAConnectionThatIsReadOnlyIsReplaced(t *testing.T) {
	s := onFile(t)
	s.db.SetMaxOpenConns(1)
	must(s.db.ExecContext(t.Context(), "PRAGMA query_only = 1"))
	run := s.addRun(1, ada)
	s.equal(s.runs()[0], run)
}

func TestAMigrationRunsWholeOrNotAtAll(t *testing.T) {
	s, err := OpenMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	files := fstest.MapFS{}
	released, _ := migrationFiles.ReadDir("migrations")
	for _, file := range released {
		files["migrations/"+file.Name()] = &fstest.MapFile{Data: []byte("this has run already")}
	}
	files["migrations/998.sql"] = &fstest.MapFile{Data: []byte("CREATE TABLE extra (x)")}
	files["migrations/999.sql"] = &fstest.MapFile{Data: []byte("nonsense")}
	if err := s.migrate(t.Context(), files); err == nil || !strings.Contains(err.Error(), "999.sql") {
		t.Fatalf("got %v", err)
	}
	// Creating the table again fails unless the first try left nothing.
	files["migrations/999.sql"].Data = []byte("INSERT INTO extra VALUES (1)")
	if err := s.migrate(t.Context(), files); err != nil {
		t.Fatal(err)
	}
}

func TestALevelOfAnUnknownGameIsExplainedWithoutSQL(t *testing.T) {
	s := must(OpenMemory(t.Context()))
	defer s.Close()
	must(0, s.write(t.Context(), func(b *batch) {
		b.exec(`INSERT INTO dailies (day, game, par, text) VALUES (1, 'chess', 1, '')`)
	}))
	const want = `a stored level is of the game "chess", which this arcade does not have`
	if _, err := s.Dailies(t.Context()); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}
