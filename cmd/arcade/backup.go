package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"ssh-arcade/arcade"
)

// datedBackup is the layout of a rotated backup's name. Such names sort by age.
const datedBackup = "arcade-20060102T150405.000Z.tar.gz"

// partialPrefix and a number name a backup until it is complete.
const partialPrefix = ".arcade-"

var partialBackup = regexp.MustCompile(`^` + regexp.QuoteMeta(partialPrefix) + `\d+$`)

// abandonedAfter tells the file of a killed backup from that of a running one.
const abandonedAfter = time.Hour

const onlyHostKeyNote = "arcade: this backup holds only the host key: no players, scores or levels"

type backupCmd struct {
	Data  string `env:"ARCADE_DATA" placeholder:"DIR" help:"Data folder to copy. Default: ssh-arcade in your state folder."`
	Store string `env:"ARCADE_STORE" help:"As for serve. With memory, a host key alone will do. An arcade in PostgreSQL is backed up with pg_dump."`
	Keep  *int   `placeholder:"N" help:"Take FILE as a folder: add a dated backup to it, and keep the newest N."`
	File  string `arg:"" help:"New file for the backup, or - for standard output."`
}

func (c *backupCmd) Validate() error {
	if c.Keep != nil && (*c.Keep < 1 || c.File == "-") {
		return errors.New("--keep needs a number from 1 up, and a folder")
	}
	return nil
}

func (c *backupCmd) Run(env *environment) error {
	if strings.HasPrefix(c.Store, "postgres") {
		return arcade.ErrUsePgDump
	}
	data, err := dataFolder(c.Data, "")
	if err != nil {
		return err
	}
	backUp := func(to io.Writer) error { return c.write(env, data, to) }
	if c.File == "-" {
		if file, ok := env.stdout.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
			return errors.New("a backup is not for a terminal; redirect it, or name a file")
		}
		return backUp(env.stdout)
	}
	path := c.File
	if c.Keep != nil {
		if err := os.MkdirAll(c.File, 0o700); err != nil {
			return err
		}
		path = filepath.Join(c.File, time.Now().UTC().Format(datedBackup))
	}
	if err := createWhole(path, backUp); err != nil {
		return err
	}
	fmt.Fprintf(env.stdout, "Backed up %s to %s\n", data, path)
	if c.Keep == nil {
		return nil
	}
	return errors.Join(rotateBackups(path, *c.Keep), removeAbandonedBackups(c.File))
}

func (c *backupCmd) write(env *environment, data string, to io.Writer) error {
	err := arcade.Backup(env.ctx, data, to)
	if !errors.Is(err, arcade.ErrNoDatabase) {
		return err
	}
	if c.Store != "memory" {
		return fmt.Errorf("%w; if its arcade runs with --store memory, say so here too", err)
	}
	fmt.Fprintln(env.stderr, onlyHostKeyNote)
	return arcade.BackupHostKey(data, to)
}

// createWhole makes a private file that appears only once it is complete.
func createWhole(path string, fill func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists; name a new file, or a folder with --keep", path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), partialPrefix)
	if err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	defer os.Remove(file.Name())
	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// rotateBackups removes the oldest dated backups beside fresh until keep are
// left. It spares fresh even if the clock has been set back.
func rotateBackups(fresh string, keep int) error {
	folder := filepath.Dir(fresh)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		_, notDated := time.Parse(datedBackup, entry.Name())
		return notDated != nil || entry.Name() == filepath.Base(fresh)
	})
	for _, old := range others[:max(0, len(others)+1-keep)] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, old.Name())))
	}
	return err
}

func removeAbandonedBackups(folder string) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !partialBackup.MatchString(entry.Name()) {
			continue
		}
		if info, gone := entry.Info(); gone == nil && time.Since(info.ModTime()) > abandonedAfter {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}

type restoreCmd struct {
	Data string `env:"ARCADE_DATA" placeholder:"DIR" help:"Data folder to fill, which must hold no data. Default: ssh-arcade in your state folder."`
	File string `arg:"" help:"A file that arcade backup wrote, or - for standard input."`
}

func (c *restoreCmd) Run(env *environment) error {
	data, err := dataFolder(c.Data, "")
	if err != nil {
		return err
	}
	from := env.stdin
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
		from = file
	}
	onlyHostKey, err := arcade.Restore(env.ctx, data, from)
	if err != nil {
		return err
	}
	if onlyHostKey {
		fmt.Fprintln(env.stderr, onlyHostKeyNote)
	}
	_, err = fmt.Fprintf(env.stdout, "Restored %s\n", data)
	return err
}
