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
		return inUI && !slices.Contains([]string{"screen", "theme", "widget", "board", "track", "dialog", "skin",
			"sprite"}, name)
	}
	under := func(path string, folders ...string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool {
			return strings.HasPrefix(path+"/", "ssh-arcade/"+folder)
		})
	}
	const inside = "arcade/internal/"
	fronts := []string{inside + "ui", inside + "command", inside + "web/", inside + "words", inside + "report"}
	listing := must(exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`,
		"../...").Output())
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			switch pkg, root := paths[0], strings.Split(imported, "/")[0]; {
			case root == "ssh-arcade" && layerOf(imported) < layerOf(pkg):
				t.Errorf("%s imports %s, from a layer above", pkg, imported)
			case strings.HasPrefix(pkg, "ssh-arcade/games") &&
				slices.Contains([]string{"os", "net", "charm.land"}, root):
				t.Errorf("%s imports %s; games know no file, network or terminal", pkg, imported)
			case imported == "database/sql" && !strings.Contains(pkg, "/store"):
				t.Errorf("%s speaks SQL", pkg)
			case under(pkg, "arcade", "leaderboard") && !under(pkg, inside+"ui/skin/") &&
				under(imported, "games/maze", "games/sokoban"):
				t.Errorf("%s imports %s; only a skin knows its game", pkg, imported)
			case under(pkg, fronts...) &&
				under(imported, inside+"store", inside+"outbox", inside+"server", inside+"roster"):
				t.Errorf("the front %s goes round the back end, to %s", pkg, imported)
			case under(pkg, inside) && !under(pkg, fronts...) &&
				(under(imported, fronts...) || under(imported, inside+"backend")):
				t.Errorf("%s imports %s, which is above it", pkg, imported)
			case under(pkg, inside+"fairplay") && under(imported, inside+"daily", inside+"workshop", inside+"race"):
				t.Errorf("fair play imports %s, where levels come from", imported)
			case under(imported, inside+"cluster") && pkg != "ssh-arcade/arcade" &&
				!under(pkg, inside+"cluster", inside+"store/relay"):
				t.Errorf("%s imports %s; races, presence, the back end and the fronts know no cluster", pkg, imported)
			case under(pkg, inside+"race") && under(imported, inside+"presence"):
				t.Errorf("%s imports presence, which is above it", pkg)
			case strings.HasPrefix(pkg, ui) && isScreen(imported):
				t.Errorf("%s imports the screen %s", pkg, imported)
			}
		}
	}
}
