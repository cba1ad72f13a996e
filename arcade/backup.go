package arcade

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/server"
	"ssh-arcade/arcade/internal/store"
)

// ErrUsePgDump is Backup's answer on a node.
var ErrUsePgDump = errors.New("this arcade keeps everything, host key included, in PostgreSQL; back it up with pg_dump")

// ErrNoDatabase is Backup's answer for a folder that has only a host key.
var ErrNoDatabase = errors.New("it has no database")

// stagingPrefix begins the name of the folder in which Restore unpacks.
const stagingPrefix = ".restore-"

// Backup writes the host key and a consistent copy of the database in a data
// folder as a gzipped tar. An arcade may be serving from the folder meanwhile.
// It writes nothing unless Restore would accept both.
func Backup(ctx context.Context, data string, to io.Writer) error {
	key, err := hostKeyToBackUp(data)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "arcade-backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	snapshot := filepath.Join(scratch, databaseFile)
	if err := takeSnapshot(ctx, filepath.Join(data, databaseFile), snapshot); err != nil {
		return fmt.Errorf("cannot back up %s: %w", data, err)
	}
	return writeArchive(to, key, snapshot)
}

// BackupHostKey is Backup for an arcade whose store is in memory.
func BackupHostKey(data string, to io.Writer) error {
	key, err := hostKeyToBackUp(data)
	if err != nil {
		return err
	}
	return writeArchive(to, key)
}

func hostKeyToBackUp(data string) (path string, err error) {
	if mayExist(filepath.Join(data, nodeFile)) {
		return "", ErrUsePgDump
	}
	path = filepath.Join(data, hostKeyFile)
	if _, err := readHostKey(path); err != nil {
		return "", fmt.Errorf("cannot back up %s: %w", data, err)
	}
	return path, nil
}

func takeSnapshot(ctx context.Context, database, snapshot string) error {
	switch info, err := os.Stat(database); {
	case errors.Is(err, fs.ErrNotExist):
		return ErrNoDatabase
	case err != nil:
		return err
	case info.Size() == 0: // on opening it, SQLite would delete the journal beside it
		return store.ErrBlank
	}
	if err := store.Snapshot(ctx, database, snapshot); err != nil {
		return err
	}
	return checkSnapshot(ctx, snapshot)
}

// checkSnapshot refuses a damaged database, and a blank one.
func checkSnapshot(ctx context.Context, path string) error {
	err := store.Verify(ctx, path)
	if err != nil && !errors.Is(err, store.ErrBlank) {
		return fmt.Errorf("its database: %w", err)
	}
	return err
}

func writeArchive(to io.Writer, files ...string) error {
	zipped := gzip.NewWriter(to)
	archive := tar.NewWriter(zipped)
	for _, path := range files {
		if err := addToArchive(archive, path); err != nil {
			return fmt.Errorf("write the backup: %w", err)
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}

func addToArchive(archive *tar.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := archive.WriteHeader(&tar.Header{Name: info.Name(), Mode: 0o600, Size: info.Size(), ModTime: info.ModTime()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}

// Restore fills a data folder from what Backup or BackupHostKey wrote, and says
// which it was. It refuses a folder that has a host key or a database, and a
// backup that is damaged. It ends with ctx, even while a read is waiting.
func Restore(ctx context.Context, data string, from io.Reader) (onlyHostKey bool, err error) {
	unlock, err := lockFolder(data)
	if err != nil {
		return false, err
	}
	err = restoreLocked(ctx, data, from)
	return !mayExist(filepath.Join(data, databaseFile)), errors.Join(err, unlock())
}

func restoreLocked(ctx context.Context, data string, from io.Reader) error {
	if err := removeStaging(data); err != nil {
		return err
	}
	// SQLite would apply a stray journal to the restored database.
	for _, name := range []string{databaseFile, databaseFile + "-wal", databaseFile + "-journal", hostKeyFile} {
		if mayExist(filepath.Join(data, name)) {
			return fmt.Errorf("%s already holds data (%s); move the folder away, or choose another with --data", data, name)
		}
	}
	staging, err := os.MkdirTemp(data, stagingPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	backup := interruptible(ctx, from)
	defer backup.Close()
	names, err := unpackBackup(backup, staging)
	if err == nil {
		err = checkUnpacked(ctx, staging, names)
	}
	if ctx.Err() != nil {
		return fmt.Errorf("nothing was restored: %w", context.Cause(ctx))
	}
	if err != nil {
		return fmt.Errorf("cannot restore this backup: %w", err)
	}
	for _, name := range names {
		if err := os.Rename(filepath.Join(staging, name), filepath.Join(data, name)); err != nil {
			return err
		}
	}
	return nil
}

// removeStaging removes what killed restores left in a locked data folder.
func removeStaging(data string) error {
	entries, err := os.ReadDir(data)
	for _, entry := range entries {
		if entry.IsDir() && strings.HasPrefix(entry.Name(), stagingPrefix) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(data, entry.Name())))
		}
	}
	return err
}

// interruptible reads in the background, since a read of standard input cannot be called off.
func interruptible(ctx context.Context, from io.Reader) io.ReadCloser {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		_, err := io.Copy(writer, from)
		writer.CloseWithError(err)
	}()
	return reader
}

func unpackBackup(from io.Reader, folder string) (names []string, err error) {
	zipped, err := gzip.NewReader(from)
	if err != nil {
		return nil, damagedBackup(err)
	}
	archive := tar.NewReader(zipped)
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			// The checksum of the whole comes after the end of the archive.
			_, err := io.Copy(io.Discard, zipped)
			return names, damagedBackup(err)
		case err != nil:
			return nil, damagedBackup(err)
		case header.Typeflag != tar.TypeReg || header.Name != hostKeyFile && header.Name != databaseFile:
			return nil, fmt.Errorf("it holds %q, which is no part of an arcade's backup", header.Name)
		}
		file, err := os.OpenFile(filepath.Join(folder, header.Name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return nil, err
		}
		_, err = io.Copy(file, archive)
		if err := errors.Join(damagedBackup(err), file.Sync(), file.Close()); err != nil {
			return nil, err
		}
		names = append(names, header.Name)
	}
}

// damagedBackup blames the backup for an error, unless it is a disk's.
func damagedBackup(err error) error {
	if _, ofDisk := errors.AsType[*fs.PathError](err); err == nil || ofDisk {
		return err
	}
	return fmt.Errorf("it is damaged, or not a backup (%w)", err)
}

func checkUnpacked(ctx context.Context, folder string, names []string) error {
	_, err := readHostKey(filepath.Join(folder, hostKeyFile))
	if err != nil || !slices.Contains(names, databaseFile) {
		return err
	}
	return checkSnapshot(ctx, filepath.Join(folder, databaseFile))
}

// readHostKey, unlike the server, never makes one.
func readHostKey(path string) (ed25519.PrivateKey, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("it has no host key")
	} else if err != nil {
		return nil, err
	}
	return server.HostKey(path)
}

// mayExist is false only for a file that is known to be absent.
func mayExist(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
