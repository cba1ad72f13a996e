package board_test

import (
	"slices"
	"testing"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui/board"
	_ "ssh-arcade/arcade/internal/ui/skin/mazeskin"
	_ "ssh-arcade/arcade/internal/ui/skin/sokobanskin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
)

var themes = theme.Choices(terminal.Profile{Colors: terminal.Colors256})

func generated(t *testing.T, width, height, dark int) levels.Level {
	t.Helper()
	lit, err := maze.Generate(width, height, 1)
	if err != nil {
		t.Fatal(err)
	}
	level, err := lit.InDark(dark)
	if err != nil {
		t.Fatal(err)
	}
	return levels.Describe(levels.ID{}, "", "", level)
}

// draw uses the room that a game has at 80x24.
func draw(view *board.View, t *theme.Theme, scene board.Scene) canvas.Canvas {
	c := canvas.New(80, 22, nil)
	view.FootRows = 1
	view.Draw(c, t, scene)
	return c
}

func TestTheCameraKeepsThreeSquaresAheadInView(t *testing.T) {
	level := generated(t, 75, 45, 0)
	var view board.View
	at := play.Position{State: level.Board.Start(), Score: games.Score{Moves: 1}}
	for _, letter := range level.Game.Shortest(level.Board) {
		d, _ := grid.DirOf(letter)
		at.State, _ = at.State.Step(d)
		draw(&view, themes[0], board.Of(level.Info, at))
		if own := view.Square(at.State.Player()); own.Width() != 6 || own.Height() != 3 {
			t.Fatalf("at %v the mouse has %dx%d cells", at.State.Player(), own.Width(), own.Height())
		}
		ahead := at.State.Player().Step(d).Step(d).Step(d)
		if square := view.Square(ahead); at.State.Tile(ahead) != grid.Void && square.Width()*square.Height() == 0 {
			t.Fatalf("at %v, %v is out of view", at.State.Player(), ahead)
		}
	}
}

func TestTheMinimapShowsEveryPassage(t *testing.T) {
	for _, size := range []grid.Point{{X: 39, Y: 21}, {X: 75, Y: 45}} {
		scene := board.AtStart(generated(t, size.X, size.Y, 0))
		whole := draw(new(board.View), themes[0], scene).Cells()
		for p := (grid.Point{X: 2, Y: size.Y - 2}); p.X < size.X-1; p.X += 2 { // far from the view
			closed := scene
			closed.Tile = func(q grid.Point) grid.Tile {
				if q == p {
					return grid.Wall
				}
				return scene.Tile(q)
			}
			if scene.Tile(p) == grid.Floor && slices.Equal(whole, draw(new(board.View), themes[0], closed).Cells()) {
				t.Errorf("%v: the passage at %v does not show", size, p)
			}
		}
	}
}

func TestARivalShowsOnlyWhereThePlayerHasSeen(t *testing.T) {
	for _, size := range []grid.Point{{X: 13, Y: 7}, {X: 27, Y: 17}, {X: 75, Y: 45}} {
		for _, palette := range themes {
			for dark, shows := range map[int]bool{0: true, 1: false} {
				scene := board.AtStart(generated(t, size.X, size.Y, dark))
				alone := draw(new(board.View), palette, scene).Cells()
				scene.Rivals = []board.Rival{{At: grid.Point{X: 1, Y: 1}, Facing: grid.Up, Label: 'B', Color: palette.Second}}
				if slices.Equal(alone, draw(new(board.View), palette, scene).Cells()) == shows {
					t.Errorf("%s, %v, dark %d: showing the rival should be %v", palette.Name, size, dark, shows)
				}
			}
		}
	}
}

func TestAFigureIsWholeAtTheEdgeOfABoard(t *testing.T) {
	c := canvas.New(47, 5, nil)
	board.Preview(c, themes[0], board.Sample(levels.Sokoban))
	if above := c.Cells()[:c.Width()]; !slices.ContainsFunc(above, func(cell canvas.Cell) bool { return cell != above[0] }) {
		t.Error("the keeper has no cap")
	}
}

func TestNoRivalHasTheColourOfAPiece(t *testing.T) {
	for _, look := range themes {
		dots := look.TileSets(board.Sample(levels.Maze).Style)[0]
		for _, tile := range []grid.Tile{grid.Wall, grid.Mouse, grid.Granary, grid.ShutGranary, grid.Cheese, grid.Cat} {
			if slices.Contains(look.Rivals[:], dots.Dot(sprite.Of(tile))) {
				t.Errorf("in %s, a rival has the colour of tile %d", look.Name, tile)
			}
		}
	}
}
