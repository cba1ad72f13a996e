package command_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestCavepackersSolutionsGoInAndOutInOneCall(t *testing.T) {
	maps := os.Getenv("ARCADE_CAVEPACKER")
	if maps == "" {
		t.Skip("set ARCADE_CAVEPACKER to the maps folder of Debian's cavepacker-data")
	}
	files, _ := filepath.Glob(filepath.Join(maps, "microban01_*")) // each board, and then its solution
	script := "host '" + maps + "'\njoin all"
	for _, file := range files {
		script += " '" + file + "'"
	}
	script += `
as ada submit microban01 < all
stdout '^155 entered, 0 bettered, 0 unchanged, 0 skipped, 0 failed'
as ada solution microban01
cp stdout mine
as ada submit microban01 < mine
stdout '^0 entered, 0 bettered, 155 unchanged'
`
	path := filepath.Join(t.TempDir(), "microban.txtar")
	if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Files: []string{path}, Setup: setUp, Cmds: steps})
}
