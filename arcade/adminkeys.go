package arcade

import (
	"fmt"
	"os"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/server"
)

// readAdminKeys reads an authorized_keys file. It refuses options, such as from=,
// since ignoring one would grant more than the host meant to.
func readAdminKeys(path string) (map[player.Fingerprint]bool, error) {
	if path == "" {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read the admin keys: %w", err)
	}
	admins := map[player.Fingerprint]bool{}
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		switch {
		case err != nil:
			return nil, fmt.Errorf("admin keys %s, line %d: not a public key as in a .pub file", path, i+1)
		case len(options) > 0:
			return nil, fmt.Errorf("admin keys %s, line %d: the arcade cannot enforce options; give the key alone", path, i+1)
		}
		admins[server.Fingerprint(key)] = true
	}
	return admins, nil
}
