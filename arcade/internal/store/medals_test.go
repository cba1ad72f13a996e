package store

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/store/pgtest"
	"ssh-arcade/levels"
)

// publishOld has a level of each game, and one that cannot be read, as they were published without medals.
const publishOld = `INSERT INTO published (player, level, game, title, width, height, par, seconds, text)
	SELECT (SELECT min(id) FROM players), 'k' || game || text, game, '', 3, 1, 2, 10, text FROM (
		SELECT 1 AS n, 'sokoban' AS game, '@$.' AS text UNION SELECT 2, 'maze', '?' UNION SELECT 3, 'maze', 'M.G'
	) AS old ORDER BY n`

func hasOldMedals(t *testing.T, s *Store) {
	t.Helper()
	const ms = time.Millisecond
	want := []levels.Medals{{}, {}, {0, 3000 * ms, 1500 * ms, 900 * ms, 600 * ms}}
	all := must(s.Published(t.Context()))
	if len(all) != len(want) {
		t.Fatalf("the levels are %+v", all)
	}
	for i, p := range all {
		if p.Medals != want[i] {
			t.Errorf("level %d has %v, want %v", i+1, p.Medals, want[i])
		}
	}
}

// scriptsBeforeMedals returns the migrations that come before the medals.
func scriptsBeforeMedals(pattern string) []string {
	names := must(fs.Glob(migrationFiles, pattern))
	return names[:slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(name, "_medals.sql") })]
}

func TestMazesPublishedInSQLiteGetTheirMedals(t *testing.T) {
	names, script := scriptsBeforeMedals(migrationPattern), ""
	for _, name := range names[1:] {
		script += string(must(fs.ReadFile(migrationFiles, name)))
	}
	s := must(Open(t.Context(), schema1(t, fmt.Sprintf("%s%s; PRAGMA user_version = %d", script, publishOld, len(names)))))
	defer s.Close()
	hasOldMedals(t, s)
}

func TestMazesPublishedInPostgresGetTheirMedals(t *testing.T) {
	url, names := pgtest.URL(t), scriptsBeforeMedals("migrations/postgres/*.sql")
	for _, name := range names {
		pgtest.Exec(t, url, string(must(fs.ReadFile(migrationFiles, name))))
	}
	pgtest.Exec(t, url, fmt.Sprintf(`CREATE TABLE arcade_schema AS SELECT %d::bigint AS version;
		INSERT INTO players (id, name) VALUES (1, 'ada'); %s`, len(names), publishOld))
	s := must(OpenPostgres(t.Context(), url))
	defer s.Close()
	hasOldMedals(t, s)
}
