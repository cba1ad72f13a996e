package workshop

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

func randomEdit(random *rand.Rand, d Draft) Draft {
	width, height := d.Tiles.Size()
	p := grid.Point{X: random.IntN(width), Y: random.IntN(height)}
	switch choice, isMaze := random.IntN(5), d.Game == levels.Maze; {
	case choice == 0:
		d, _ = d.Resized(4+random.IntN(5), 4+random.IntN(5))
	case choice == 1:
		d, _ = d.Painted(p, d.Opposite(p))
	case isMaze:
		d, _ = d.PieceMoved([]grid.Tile{grid.Mouse, grid.Granary}[choice%2], p)
	case choice == 2:
		d, _ = d.PieceMoved(grid.Player, p)
	case choice == 3:
		d, _ = d.BoxToggled(p)
	default:
		d, _ = d.GoalToggled(p)
	}
	return d
}

func TestEditsKeepOneOfEachPieceAndUndoInvertsThem(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		start, pieces := Blank(levels.Maze), 2
		if seed%2 == 0 {
			start, pieces = Blank(levels.Sokoban), 1
		}
		history, texts := NewHistory(start), []string{start.Text()}
		for range 60 {
			d := randomEdit(random, history.Draft())
			history.Do(d)
			texts = append(texts, d.Text())
			_, illegal := d.Level()
			if len(d.Tiles.Find(grid.Mouse, grid.Granary, grid.Player, grid.PlayerOnGoal)) != pieces || len(d.Tiles.Find(grid.Void)) > 0 || pieces == 2 && illegal != nil {
				t.Fatalf("seed %d made\n%sfrom\n%s", seed, texts[len(texts)-1], texts[len(texts)-2])
			}
		}
		for i := len(texts) - 2; history.Move(-1); i-- {
			if got := history.Draft().Text(); got != texts[i] {
				t.Fatalf("seed %d: undo to step %d gave\n%s", seed, i, got)
			}
		}
	}
}

func TestSavingAFileLosesNothing(t *testing.T) {
	for text, inPlace := range map[string]bool{
		"Title: Ring\r\nTime: 9\r\nM.\r\n.G\r\n": true,
		"; a note that matters\nM.\n.G\n":        false,
		"1,1,1\n1,1,1\n1,1,1\n":                  false,
	} {
		path := filepath.Join(t.TempDir(), "level.txt")
		if err := os.WriteFile(path, []byte(text), 0o640); err != nil {
			t.Fatal(err)
		}
		file, entry, err := OpenFile(path, levelfile.Options{})
		if err != nil || (file.Path == path) != inPlace {
			t.Fatalf("%q: %+v, %v", text, file, err)
		}
		d, _ := CopyOf("Changed", entry.Level).Resized(6, 6)
		if err := file.Save(path, d); (err == nil) != inPlace {
			t.Errorf("%q: saving over it: %v", text, err)
		}
		for _, target := range []string{file.Path, strings.TrimSuffix(path, "txt") + "maze"} {
			if err := file.Save(target, d); err != nil {
				t.Fatal(err)
			}
			again, saved, err := OpenFile(target, levelfile.Options{})
			if want, _ := d.Level(); err != nil || again.Path != target || saved.Title != "Changed" || saved.Level.Text() != want.Board.Text() {
				t.Errorf("%s came back as %+v, %v", target, saved, err)
			}
		}
		if err := errors.Join(os.WriteFile(file.Path, []byte("changed elsewhere"), 0o600), file.Save(file.Path, d)); err == nil {
			t.Error("a change made elsewhere was overwritten")
		}
		if info, _ := os.Stat(path); info.Mode().Perm() != 0o640 {
			t.Errorf("the mode became %v", info.Mode())
		}
	}
}

func TestTheAuthorsSolutionStandsInForTheSolver(t *testing.T) {
	file, err := levelfile.Read([]byte("######\n#@ $.#\n######\nSolution\nrR\n"))
	if err != nil {
		t.Fatal(err)
	}
	level, _ := CopyOf("", file.Levels[0].Level).Level()
	// With no solver to ask, only the route can prove anything.
	if err := new(Workshop).proveWinnable(t.Context(), level, file.Levels[0].Route); err != nil || Wins(level, "r") {
		t.Errorf("got %v", err)
	}
}
