package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

func TestLogsSurviveEncoding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	log := make(games.Log, 1000)
	for i := range log {
		log[i] = games.Move{Dir: grid.Dir(random.IntN(4)), Push: random.IntN(2) == 0, Glide: random.IntN(2) == 0, Millis: random.Uint32() >> random.IntN(32)}
	}
	if got, err := decodeLog(encodeLog(log)); err != nil || !slices.Equal(got, log) {
		t.Errorf("the log came back changed: %v", err)
	}
	// Stored logs depend on these bytes.
	pinned := games.Log{{Dir: grid.Down, Millis: 1}, {Dir: grid.Right, Push: true, Glide: true, Millis: 101}}
	if got := encodeLog(pinned); !bytes.Equal(got, []byte{0x24, 0x9a, 0x19}) {
		t.Errorf("encoded as %x", got)
	}
	if _, err := decodeLog([]byte{0x80}); err == nil {
		t.Error("a cut log was accepted")
	}
}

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
			err := tamper("INSERT INTO bans VALUES ('a', '', '', 0)")(path)
			data, _ := os.ReadFile(path)
			copy(data[len(data)-4096:], "junk") // a page that opening would not otherwise read
			return errors.Join(err, os.WriteFile(path, data, 0o600))
		},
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
		if after, _ := os.ReadFile(path); len(before) == 0 || !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", want)
		}
	}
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
	if err := s.migrateWith(t.Context(), files); err == nil || !strings.Contains(err.Error(), "999.sql") {
		t.Fatalf("got %v", err)
	}
	// Creating the table again fails unless the first try left nothing.
	files["migrations/999.sql"].Data = []byte("INSERT INTO extra VALUES (1)")
	if err := s.migrateWith(t.Context(), files); err != nil {
		t.Fatal(err)
	}
}
