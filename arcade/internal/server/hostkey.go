package server

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"

	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/atomicfile"
)

// HostKey returns the ed25519 key in a file, making one if there is no file. A
// file that cannot be read is never replaced: a new key would greet every
// returning player with a warning of an attack.
func HostKey(path string) (ed25519.PrivateKey, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := createHostKey(path); err != nil {
			return nil, fmt.Errorf("make the host key %s: %w", path, err)
		}
	}
	key, err := readHostKey(path)
	if err != nil {
		return nil, fmt.Errorf("host key %s is unreadable (%w); restore it, or move it away to get a new one", path, err)
	}
	return key, nil
}

func readHostKey(path string) (ed25519.PrivateKey, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	parsed, err := gossh.ParseRawPrivateKey(data)
	if err != nil {
		return nil, err
	}
	switch key := parsed.(type) {
	case *ed25519.PrivateKey:
		return *key, nil
	case ed25519.PrivateKey:
		return key, nil
	default:
		return nil, errors.New("it is not an ed25519 key")
	}
}

func createHostKey(path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := gossh.MarshalPrivateKey(key, "ssh-arcade")
	if err != nil {
		return err
	}
	return atomicfile.Write(path, pem.EncodeToMemory(block), 0o600)
}
