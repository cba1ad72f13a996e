package arcade

import (
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lockFolder claims a data folder until unlock or the end of the process. Two
// arcades on one database would each answer from a different memory.
func lockFolder(folder string) (unlock func() error, err error) {
	lock := flock.New(filepath.Join(folder, lockFile))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("lock the data folder: %w", err)
	case !locked:
		return nil, fmt.Errorf("another arcade is using the data folder %s; stop it, or choose another with --data", folder)
	}
	return lock.Unlock, nil
}
