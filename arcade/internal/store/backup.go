package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"ssh-arcade/arcade/internal/atomicfile"
)

// Snapshot copies the database at path, as it was at one instant, to a new file.
// A server may be writing to it. It is not migrated, so that a copy can be taken
// with a newer program than the one that serves.
func Snapshot(ctx context.Context, path, to string) error {
	db, err := openAsItIs(path)
	if err == nil {
		err = errors.Join(vacuumInto(ctx, db, to), db.Close())
	}
	if err != nil {
		return fmt.Errorf("copy the database %s: %w", path, err)
	}
	return nil
}

// ErrBlank is Verify's answer for a database without a schema, which SQLite finds sound.
var ErrBlank = errors.New("its database is empty")

// Verify says why the file at path is not a sound database of an arcade.
func Verify(ctx context.Context, path string) error {
	db, err := openAsItIs(path)
	if err != nil {
		return err
	}
	defer db.Close()
	version, verdict, err := check(ctx, db, "PRAGMA integrity_check(1)")
	switch {
	case err != nil:
		return err
	case verdict != "ok":
		return errors.New(verdict)
	case version == 0:
		return ErrBlank
	}
	return nil
}

// openAsItIs opens a database without creating or migrating it.
func openAsItIs(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return sql.Open("sqlite", fileAddress(path, fileOptions+"&mode=rw"))
}

func fileAddress(absolutePath, options string) string {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolutePath), "/"), RawQuery: options}
	return address.String()
}

// vacuumInto leaves a whole, synced copy of db at path, or else changes nothing.
func vacuumInto(ctx context.Context, db *sql.DB, path string) error {
	// SQLite fills an empty file, which keeps its private permissions.
	return atomicfile.Fill(path, func(file *os.File) error {
		_, err := db.ExecContext(ctx, "VACUUM INTO ?", file.Name())
		return err
	})
}
