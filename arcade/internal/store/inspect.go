package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"
)

const walHeaderSize = 32

var walMagic = []byte{0x37, 0x7f, 0x06}

// inspect finds damage, or a database that is not this version's, and writes
// nothing: SQLite itself would fold its log into a damaged file, or discard the
// log of a missing one. It returns fs.ErrNotExist if there is nothing to lose.
func inspect(ctx context.Context, path string) error {
	var log []byte
	if file, err := os.Open(path + "-wal"); err == nil {
		log, err = io.ReadAll(io.LimitReader(file, walHeaderSize+1))
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist) && len(log) > 0:
		return damaged("it is missing, but its -wal file is there")
	case err != nil:
		return err
	case info.Size() == 0:
		return damaged("it is empty")
	case len(log) > walHeaderSize && !bytes.HasPrefix(log, walMagic):
		return damaged("its -wal file is not a log")
	}
	mode := "&mode=ro"
	if _, err := os.Stat(path + "-journal"); err == nil {
		mode = "&mode=rw" // a crash in a migration, which has to be rolled back first
	}
	db, err := sql.Open("sqlite", fileAddress(path, sharedOptions+mode))
	if err != nil {
		return err
	}
	defer db.Close()
	_, verdict, err := check(ctx, db, "PRAGMA quick_check(1)")
	if err == nil && verdict != "ok" {
		return damaged(verdict)
	}
	return err
}

// check returns the version of a schema that this arcade knows, and the verdict of one of SQLite's checks.
func check(ctx context.Context, db *sql.DB, pragma string) (version int, verdict string, err error) {
	version, err = schemaVersion(ctx, db, latestVersion())
	if err == nil {
		err = db.QueryRowContext(ctx, pragma).Scan(&verdict)
	}
	return version, verdict, err
}

func damaged(how string) error {
	return fmt.Errorf("it is damaged (%s); move the data folder away and restore a backup", strings.Join(strings.Fields(how), " "))
}

// explain adds the likely cause to an error of SQLite's at the start.
func explain(err error) error {
	switch sqliteCode(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return damaged(err.Error())
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY:
		return fmt.Errorf("%w; the disk may be full or read-only, or the folder another user's", err)
	default:
		return err
	}
}
