// Package atomicfile writes a file so that a crash leaves either all of the old
// one or all of the new one.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts data at path. A file that is there keeps its permissions, and a
// symbolic link to one stays a link.
func Write(path string, data []byte, mode fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	return Fill(path, func(file *os.File) error {
		_, err := file.Write(data)
		return errors.Join(err, file.Chmod(mode))
	})
}

// Fill has an empty, private file filled, and then puts it at path.
func Fill(path string, fill func(*os.File) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".arcade-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	// The rename is durable once its folder is. Not every system can sync one.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}
