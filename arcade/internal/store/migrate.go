package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"ssh-arcade/levels"
)

// applicationID marks a file as an arcade's database: "ARCD".
const applicationID = 0x41524344

// A released migration is never edited. The schema version is how many have run.
//
//go:embed migrations/*.sql migrations/postgres/*.sql
var migrationFiles embed.FS

const migrationPattern = "migrations/*.sql"

func latestVersion() int {
	names, _ := fs.Glob(migrationFiles, migrationPattern) // fails only on a bad pattern
	return len(names)
}

// migrateFile migrates the database at path, once it has put a copy beside it:
// no older arcade opens the result, so the copy is the way back.
func (s *Store) migrateFile(ctx context.Context, path string) error {
	latest := latestVersion()
	version, err := schemaVersion(ctx, s.db, latest)
	if err != nil {
		return err
	}
	if version > 0 && version < latest {
		backup := fmt.Sprintf("%s.v%d.bak", path, version)
		if err := vacuumInto(ctx, s.db, backup); err != nil {
			return fmt.Errorf("back up to %s before migrating: %w", backup, err)
		}
		s.Backup = backup
		// An older release may have left deleted rows in the file. Coming first, this is repeated after a crash.
		_, err = s.db.ExecContext(ctx, "VACUUM")
		if err != nil {
			return fmt.Errorf("compact it before migrating: %w", err)
		}
	}
	return s.migrate(ctx, migrationFiles)
}

// migrate brings the schema up to date in one transaction.
func (s *Store) migrate(ctx context.Context, files fs.FS) error {
	names, err := fs.Glob(files, migrationPattern)
	if err != nil {
		return err
	}
	return s.write(ctx, func(b *batch) {
		var version int
		version, b.err = schemaVersion(b.ctx, b.tx, len(names))
		if b.err != nil || version == len(names) {
			return
		}
		b.runScripts(files, names[version:])
		paceRuns(b)
		b.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(names)))
	})
}

func (b *batch) runScripts(files fs.FS, names []string) {
	for _, name := range names {
		if b.err != nil {
			return
		}
		script, err := fs.ReadFile(files, name)
		b.refuseIf(err != nil, err)
		b.exec(string(script))
		if strings.HasSuffix(name, "_medals.sql") {
			b.fillMedals()
		}
		if b.err != nil {
			b.err = fmt.Errorf("%s: %w", name, b.err)
		}
	}
}

func newerSchema(version, latest int) error {
	return fmt.Errorf("it has schema version %d, from a newer arcade; this one knows up to %d", version, latest)
}

func schemaVersion(ctx context.Context, db querier, latest int) (int, error) {
	var id, version, objects int
	err := db.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects)
	switch {
	case err != nil:
		return 0, err
	case id != applicationID && (objects > 0 || version != 0), version < 0:
		return 0, errors.New("it belongs to some other program")
	case version > latest:
		return 0, newerSchema(version, latest)
	}
	return version, nil
}

// fillMedals gives the levels that were published before there were medals their author times. It reads one board
// at a time. One that cannot be read is left without medals, as it cannot be played either.
func (b *batch) fillMedals() {
	const next = `SELECT coalesce(min(number), 0) FROM published WHERE number > $1`
	for number := b.number(next, 0); number > 0 && b.err == nil; number = b.number(next, number) {
		var name, text string
		b.scan([]any{&name, &text}, `SELECT game, text FROM published WHERE number = $1`, number)
		game, known := levels.GameNamed(name)
		if !known || game.AuthorTime == nil {
			continue
		}
		board, err := game.Parse(text)
		if err != nil {
			continue
		}
		author := levels.Describe(levels.ID{}, "", "", board).Medals[levels.AuthorMedal]
		b.exec(`UPDATE published SET author_millis = $1 WHERE number = $2`, author.Milliseconds(), number)
	}
}
