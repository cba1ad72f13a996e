// Package keyfile reads lists of SSH public keys.
package keyfile

import (
	"fmt"
	"regexp"
	"strings"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ssh-arcade/arcade/internal/player"
)

// Key is a line of a list.
type Key struct {
	Fingerprint player.Fingerprint
	Comment     string
}

// Fingerprint looks through a certificate to its key, which outlives it.
func Fingerprint(key gossh.PublicKey) player.Fingerprint {
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key
	}
	return player.Fingerprint(gossh.FingerprintSHA256(key))
}

var fingerprintForm = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// ParseFingerprint reads a key's fingerprint as ssh-keygen -l prints it.
func ParseFingerprint(text string) (player.Fingerprint, bool) {
	return player.Fingerprint(text), fingerprintForm.MatchString(text)
}

// Parse reads an authorized_keys file. It refuses options, such as from=,
// since ignoring one would grant more than the host meant to.
func Parse(file []byte) (keys []Key, err error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(file))
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		switch {
		case err != nil:
			return nil, fmt.Errorf("line %d: not a public key as in a .pub file", i+1)
		case len(options) > 0:
			return nil, fmt.Errorf("line %d: the arcade cannot enforce options; give the key alone", i+1)
		}
		keys = append(keys, Key{Fingerprint(key), comment})
	}
	return keys, nil
}
