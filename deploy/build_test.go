//go:build linux

package deploy

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestBuildMakesOneTargetOrAll(t *testing.T) {
	standIns := t.TempDir()
	for name, script := range map[string]string{"go": `[ "$1" != build ] || echo "compiled $GOOS/$GOARCH"`, "nfpm": `echo "packed $ARCH"`} {
		if err := os.WriteFile(filepath.Join(standIns, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		options                    string
		programs, packages, status int
		says                       string
	}{
		{"", 4, 4, 0, "compiled windows/amd64"},
		{"--target linux/arm64", 1, 2, 0, "compiled linux/arm64"},
		{"--target darwin/arm64", 1, 0, 0, "compiled darwin/arm64"},
		{"--target linux", 0, 0, 2, "usage:"},
	} {
		build := exec.CommandContext(t.Context(), "./build", append(strings.Fields(c.options), "1.2.3", t.TempDir())...)
		build.Env = append(os.Environ(), "PATH="+standIns+":"+os.Getenv("PATH"), "XDG_CACHE_HOME="+standIns)
		printed, err := build.CombinedOutput()
		out := string(printed)
		if build.ProcessState.ExitCode() != c.status || !strings.Contains(out, c.says) ||
			strings.Count(out, "compiled ") != c.programs || strings.Count(out, "packed ") != c.packages {
			t.Errorf("%q: %v\n%s", c.options, err, out)
		}
	}
}
