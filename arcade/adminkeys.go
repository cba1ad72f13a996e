package arcade

import (
	"fmt"
	"os"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
)

func readAdminKeys(path string) (map[player.Fingerprint]bool, error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read the admin keys: %w", err)
	}
	keys, err := keyfile.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("admin keys %s, %w", path, err)
	}
	admins := map[player.Fingerprint]bool{}
	for _, key := range keys {
		admins[key.Fingerprint] = true
	}
	return admins, nil
}
