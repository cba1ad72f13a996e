package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/player"
)

func bytesOf(path string) []byte {
	log, _ := os.ReadFile(path + "-wal") // there may be none
	return append(must(os.ReadFile(path)), log...)
}

func addPlayer(b *batch, id player.ID, name string) {
	b.exec(`INSERT INTO players (id, name, skeleton) VALUES ($1, $2, $2)`, id, name)
	b.exec(`INSERT INTO player_keys VALUES ($2, $1)`, id, "key-"+name)
}

// Rows that arrive in random order are moved from page to page, and leave copies behind.
func TestNoNameOrKeyOutlastsItsPlayerInACrowdedFile(t *testing.T) {
	const crowd = 2000
	path, random := filepath.Join(t.TempDir(), "arcade.db"), rand.New(rand.NewPCG(1, 2))
	s, ids := must(Open(t.Context(), path)), make([]player.ID, crowd)
	defer s.Close()
	must(0, s.write(t.Context(), func(b *batch) {
		for i := range ids {
			ids[i] = player.ID(random.Int64())
			addPlayer(b, ids[i], fmt.Sprintf("%x-was-%c", random.Uint32(), 'x'+i%2))
		}
		for i, id := range ids {
			renamePlayer(b, id, fmt.Sprintf("%x-now-%c", random.Uint32(), 'x'+i%2), true)
		}
	}))
	must(0, s.write(t.Context(), func(b *batch) {
		for i := 2; i < crowd; i += 2 {
			deletePlayer(b, ids[i])
		}
	}))
	must(0, s.DeletePlayer(t.Context(), ids[0]))
	if traces := regexp.MustCompile(`-(was|now)-x`).FindAll(bytesOf(path), -1); traces != nil {
		t.Errorf("%d traces are left", len(traces))
	}
	if left := must(s.Players(t.Context())); len(left) != crowd/2 || len(left[0].Fingerprints) != 1 {
		t.Errorf("%d players are left, such as %+v", len(left), left[0])
	}
	must(0, Verify(t.Context(), path))
	for range connections {
		conn := must(s.db.Conn(t.Context()))
		defer conn.Close()
		if _, err := conn.ExecContext(t.Context(), `INSERT INTO player_keys VALUES ('orphan', 1)`); err == nil {
			t.Fatal("a connection has lost its foreign keys")
		}
	}
}

func TestAScrubThatABackupHoldsUpIsMadeUpAfterARestart(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "arcade.db")
	s := must(Open(t.Context(), path))
	defer s.Close()
	must(0, s.write(t.Context(), func(b *batch) { addPlayer(b, ada, "lovelace") }))
	backup := must(openAsItIs(path))
	defer backup.Close()
	reading := must(backup.Conn(t.Context()))
	defer reading.Close()
	must(reading.ExecContext(t.Context(), `BEGIN DEFERRED; SELECT count(*) FROM players`))
	must(0, s.DeletePlayer(t.Context(), ada))
	if err := s.Scrub(t.Context()); !errors.Is(err, errStillRead) {
		t.Errorf("during the backup: %v", err)
	}
	must(reading.ExecContext(t.Context(), `COMMIT`))
	again := must(Open(t.Context(), path))
	defer again.Close()
	if err := again.Scrub(t.Context()); err != nil || bytes.Contains(bytesOf(path), []byte("lovelace")) {
		t.Errorf("the name is still there; %v", err)
	}
}

func TestAMigrationClearsWhatWasDeletedWithoutOverwriting(t *testing.T) {
	path := schema1(t, `PRAGMA secure_delete = 0;
		INSERT INTO levels VALUES ('k', 'sokoban', 1, '`+strings.Repeat("lovelace ", 20_000)+`');
		DELETE FROM levels WHERE key = 'k'`)
	if !bytes.Contains(bytesOf(path), []byte("lovelace")) {
		t.Fatal("the old file has no trace to clear")
	}
	s := must(Open(t.Context(), path))
	defer s.Close()
	if err := s.Scrub(t.Context()); err != nil || bytes.Contains(bytesOf(path), []byte("lovelace")) {
		t.Errorf("the trace is still there; %v", err)
	}
}

func TestABanOutlastsItsPlayerWithoutTheName(t *testing.T) {
	for name, open := range map[string]func(*testing.T) subject{"sqlite": onFile, "postgres": onPostgres} {
		t.Run(name, func(t *testing.T) {
			s := open(t)
			must(0, s.ChangeBans(t.Context(), nil, []ban.Ban{
				{Subject: "192.0.2.1/32", Name: "ada"}, {Subject: "ada", Name: "earlier"}, {Subject: "bob", Name: "bob"},
			}))
			must(0, s.DeletePlayer(t.Context(), ada))
			if got := must(s.twin.Bans(t.Context())); len(got) != 3 || got[0].Name+got[1].Name+got[2].Name != "bob" {
				t.Errorf("the bans are %+v", got)
			}
		})
	}
}
