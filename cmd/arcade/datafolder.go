package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// dataFolder returns the folder that a flag names, or else sub in the user's
// state folder.
func dataFolder(flag, sub string) (string, error) {
	if flag != "" {
		return flag, nil
	}
	state, err := stateFolder()
	if err != nil {
		return "", fmt.Errorf("find a data folder (name one with --data): %w", err)
	}
	return filepath.Join(state, "ssh-arcade", sub), nil
}

func stateFolder() (string, error) {
	if state := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(state) {
		return state, nil
	}
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}
