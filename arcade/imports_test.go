package arcade

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	layers := []string{"cmd", "arcade", "leaderboard", "levels", "games"}
	layerOf := func(path string) int { return slices.Index(layers, strings.Split(path+"/", "/")[1]) }
	const ui = "ssh-arcade/arcade/internal/ui/"
	isScreen := func(path string) bool {
		name, inUI := strings.CutPrefix(path, ui)
		return inUI && !slices.Contains([]string{"screen", "theme", "widget", "board", "track", "dialog"}, name)
	}
	listing := must(exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "../...").Output())
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			switch pkg, root := paths[0], strings.Split(imported, "/")[0]; {
			case root == "ssh-arcade" && layerOf(imported) < layerOf(pkg):
				t.Errorf("%s imports %s, from a layer above", pkg, imported)
			case strings.HasPrefix(pkg, "ssh-arcade/games") && slices.Contains([]string{"os", "net", "charm.land"}, root):
				t.Errorf("%s imports %s; games know no file, network or terminal", pkg, imported)
			case imported == "database/sql" && !strings.Contains(pkg, "/store"):
				t.Errorf("%s speaks SQL", pkg)
			case strings.HasPrefix(pkg, ui) && isScreen(imported):
				t.Errorf("%s imports the screen %s", pkg, imported)
			}
		}
	}
}
