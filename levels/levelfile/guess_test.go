package levelfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/games/maze"
	"ssh-arcade/levels/levelfile"
)

// guessCase is a file of one maze, and a part of what has to be said about its reading.
type guessCase struct{ name, text, board, said string }

func checkGuesses(t *testing.T, cases []guessCase) {
	t.Helper()
	for _, c := range cases {
		file, err := levelfile.Read([]byte(c.text))
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		if got := levelsOf(file); !slices.Equal(got, []level{{board: c.board}}) || file.Count != 1 {
			t.Errorf("%s: got %q with problems %v, want %q", c.name, got, file.Problems, c.board)
		} else if said := strings.Join(file.Levels[0].Assumed, "\n"); !strings.Contains(said, c.said) {
			t.Errorf("%s: it says %q, want %q", c.name, said, c.said)
		}
	}
}

const (
	framed      = "1,1,1,1,1,1,1\n1,0,0,0,1,0,1\n1,0,1,0,1,0,1\n1,0,1,0,0,0,1\n1,1,1,1,1,1,1\n"
	framedMaze  = "#######\n#...#.#\n#.#M#.#\n#.#..G#\n#######\n"
	stairs      = "1 1 0 0\n0 1 1 1\n0 0 0 1\n"
	stairsMaze  = "..##\n#M..\n###G\n"
	eitherWay   = "1,1,0,0\n1,1,0,0\n1,1,0,0\n"
	rightWalls  = "0 1 1\n0 1 1\n0 0 1\n"
	bottomWalls = "1 0 0\n0 1 0\n1 1 1\n"
)

func inverted(matrix string) string { return strings.NewReplacer("0", "1", "1", "0").Replace(matrix) }

func TestTheWallOfAMatrix(t *testing.T) {
	checkGuesses(t, []guessCase{
		{"frame of ones", framed, framedMaze, "1 is read as wall"},
		{"frame of zeros", inverted(framed), framedMaze, "0 is read as wall"},
		{"no frame", stairs, stairsMaze, "0 is read as wall"},
		{"no frame, ones", inverted(stairs), stairsMaze, "1 is read as wall"},
		{"doors", "10111\n10001\n11101\n", "#M###\n#...#\n###G#\n", "in the door at row 3, column 4"},
		{"a door in a corner", "01111\n00001\n11101\n10001\n11111\n", ".####\n..M.#\n###.#\n#..G#\n#####\n",
			"1 is read as wall"},
		{"marks in an open field", "S,0,0,0\n1,1,1,0\n0,0,0,0\n0,1,1,1\n0,0,0,G\n", "M...\n###.\n....\n.###\n...G\n",
			"1 is read"},
		{"a blocked maze is not turned inside out", "11111\n10101\n11111\n", "#####\n#M#G#\n#####\n", "--walls 0"},
	})
	for walls, want := range map[levelfile.Digit]string{"0": "..##\n.M##\n.G##\n", "1": "##..\n##M.\n##.G\n"} {
		file, err := levelfile.Options{Walls: walls}.Read([]byte(eitherWay))
		if err != nil || levelsOf(file)[0].board != want || strings.Contains(file.Levels[0].Assumed[0], "--walls") {
			t.Errorf("with walls of %s: got %+v, %v", walls, file, err)
		}
	}
}

// Whichever digit a generated maze is saved with, it is never read inside out.
func TestGeneratedMatricesKeepTheirWalls(t *testing.T) {
	toDigits := strings.NewReplacer("#", "1", ".", "0", "M", "0", "G", "0")
	for seed := range uint64(100) {
		generated, err := maze.Generate(7+int(seed%9), 7+int(seed%7), seed)
		if err != nil {
			t.Fatal(err)
		}
		want := toDigits.Replace(generated.Text())
		for _, matrix := range []string{want, inverted(want)} {
			if got := levelsOf(read(t, matrix)); len(got) != 1 || toDigits.Replace(got[0].board) != want {
				t.Fatalf("read\n%sas %q", matrix, got)
			}
		}
	}
}

func TestWhatStandsRoundAMatrix(t *testing.T) {
	const across = "M.##\n#...\n###G\n"
	commas := strings.ReplaceAll(stairs, " ", ",")
	checkGuesses(t, []guessCase{
		{"size", "3 4\n" + stairs, stairsMaze, "line 1 is read as the matrix's size"},
		{"size on two lines", "4\n3\n" + stairs, stairsMaze, "size"},
		{"side", "10\n" + strings.Repeat("1111111111\n", 10), strings.Repeat("..........\n", 4) + "....M.....\n" +
			strings.Repeat("..........\n", 4) + ".........G\n", "size"},
		{"places", "3 4\n0 0\n2 3\n" + stairs, across, "row and column, from 0"},
		{"places from 1", "3 4\n1 1\n3 4\n" + stairs, across, "row and column, from 1"},
		{"places by column", "4,3\n0,0\n3,2\n" + commas, across, "column and row, from 0"},
		{"places on one line", "3 4 0 0 2 3\n" + stairs, across, "start and the goal"},
		{"places, spaced", "3 4\n\n0 0\n1 1\n\n" + stairs, "M.##\n#G..\n###.\n", "lines 1 to 4"},
		{"places below", "3 4\n" + stairs + "0 0\n2 3\n", across, "start and the goal"},
		{"places below, spaced", stairs + "\n0 0\n1 1\n", "M.##\n#G..\n###.\n", "start and the goal"},
		{"column names", "a,b,c,d\n" + commas, stairsMaze, "line 1 is read as column headings"},
		{"data frame", ",0,1,2,3\n0,1,1,0,0\n1,0,1,1,1\n2,0,0,0,1\n", stairsMaze, "row numbers"},
		{"empty first column", indent(commas, ","), stairsMaze, ""},
		{"empty rows", ",,,\n" + commas + ",,,\n", stairsMaze, ""},
		{"empty line in a frame", strings.Replace(framed, "1,0,1,0,1", "\n1,0,1,0,1", 1), framedMaze, "empty line 3"},
		{"named array", "grid = [[1, 1, 0, 0],\n        [0, 1, 1, 1],\n        [0, 0, 0, 1]]\n", stairsMaze, ""},
		{"array on one line", `{"maze": [[1,1,0,0],[0,1,1,1],[0,0,0,1]]}`, stairsMaze, ""},
		{"C", "int m[3][4] = {\n  {1,1,0,0}, // top\n  {0,1,1,1},\n  {0,0,0,1}\n};\n", stairsMaze, ""},
		{"NumPy", "m = np.array([[1., 1., 0., 0.],\n [0., 1., 1., 1.],\n [0., 0., 0., 1.]])\n", stairsMaze, ""},
		{"named places", "rows 3\ncols 4\nstart 0 0\nend: 2,3\n" + stairs, across, "lines 1 to 4"},
		{"the end first", "end: 2,3\nstart: 0,0\n" + stairs, across, "lines 1 to 2"},
		{"the end first, below", stairs + "goal = (2, 3)\nentry = (0, 0)\n", across, "lines 4 to 5"},
		{"the size last", "start 0 0\nexit 2 3\nsize 3 4\n" + stairs, across, "lines 1 to 3"},
		{"only the end named", "end 2 3\n0 0\n" + stairs, across, "lines 1 to 2"},
		{"only the start named", "3 4\n2 3\nstart 0 0\n" + stairs, across, "lines 1 to 3"},
		{"places in Python", "m = [\n[1,1,0,0],\n[0,1,1,1],\n[0,0,0,1],\n]\nstart = (0, 0)\nend = (2, 3)\n", across,
			"lines 6 to 7"},
		{"MATLAB", "m = [1 1 0 0;\n     0 1 1 1;\n     0 0 0 1];\n", stairsMaze, ""},
		{"strings", "rows = [\n  \"1100\",\n  \"0111\",\n  \"0001\",\n]\n", stairsMaze, ""},
	})
	if got := levelsOf(read(t, "Mill,,,\n"+commas+"\n2\n"+framed)); got[0].title != "Mill" || got[1].title != "2" {
		t.Errorf("got %q", got)
	}
	for _, two := range []string{framed + "\n" + framed, "3 4\n" + stairs + "3 4\n" + stairs, stairs + "\n" + stairs,
		"Title: A\n" + rightWalls + "\nTitle: B\n" + bottomWalls} {
		if file := read(t, two); file.Count != 2 {
			t.Errorf("%q: got %d levels and problems %v, want 2", two, file.Count, file.Problems)
		}
	}
}

func TestTheEndsOfAMaze(t *testing.T) {
	const doors = "+  +--+\n|     |\n+--+  +\n|     |\n+--+  +\n"
	checkGuesses(t, []guessCase{
		{"S and E", "#######\nS   # #\n# # # #\n# #   E\n#######\n", "#######\nM...#.#\n#.#.#.#\n#.#...G\n#######\n",
			"S is read"},
		{"S and G, no wall", "4\nS.#.\n#...\n#.#.\n..#G\n", "M.#.\n#...\n#.#.\n..#G\n", `"4" above the maze`},
		{"size line", "2 3\nS.#\n#.E\n", "M.#\n#.G\n", "E as the goal"},
		{"A and B", "###B#\n#   #\n# ###\n#A###\n", "###G#\n#...#\n#.###\n#M###\n", "A is read as the start"},
		{"small letters in one row", "#####\ns   e\n#####\n", "#####\nM...G\n#####\n", "s is read"},
		{"matrix with letters", "1,1,1,1,1\nA,0,0,0,1\n1,1,1,0,1\n1,1,1,B,1\n", "#####\nM...#\n###.#\n###G#\n",
			"1 is read"},
		{"matrix with digits", "11111\n13001\n11101\n12001\n11111\n", "#####\n#G..#\n###.#\n#M..#\n#####\n",
			"2 is read"},
		{"marks in the first row", "M,1,G\n1,0,1\n1,1,1\n", "M.G\n.#.\n...\n", "0 is read"},
		{"spaced cells", "# # # #\nS . . #\n# # E #\n", "####\nM..#\n##G#\n", "spacing"},
		{"drawn doors", "# ###\n#   #\n### #\n", "#M###\n#...#\n###G#\n", "door"},
		{"drawn side doors", "#####\n    #\n# # #\n#\n#####\n", "#####\nM...#\n#.#.#\n#...G\n#####\n", "door"},
		{"doors between posts", doors, "#M###\n#...#\n###.#\n#...#\n###G#\n", "row 5, column 4"},
		{"a start by one door", strings.Replace(doors, "|     |", "|S    |", 1),
			"#.###\n#M..#\n###.#\n#...#\n###G#\n", "no goal"},
		{"S and E between posts", "+--+--+--+\n| S     E|\n+--+--+--+\n", "#######\n#M...G#\n#######\n",
			"E as the goal"},
		{"contest", contest, "#######\n#.....#\n#.###.#\n#.#G..#\n#.#####\n#M....#\n#######\n",
			"assumed in the center"},
	})
	if said := read(t, ringMaze).Levels[0].Assumed; len(said) > 0 {
		t.Errorf("of a maze that leaves nothing open, it says %q", said)
	}
	shut := read(t, strings.Replace(contest, "|   |       |", "|   |   |   |", 1)).Levels[0]
	if got := shut.NoRoute(); !strings.Contains(got, "assumed in the center") || !strings.Contains(got, "the goal G") {
		t.Errorf("the refusal is %q", got)
	}
}

// cellList lists a walled square, with one more wall east of the start.
func cellList(side int) string {
	bit := map[bool]int{true: 1}
	var list strings.Builder
	for x := range side {
		for y := range side {
			fmt.Fprintln(&list, x, y, bit[y == side-1], bit[x == side-1 || x+y == 0], bit[y == 0], bit[x == 0])
		}
	}
	return list.String()
}

func TestCellList(t *testing.T) {
	checkGuesses(t, []guessCase{
		{"3x3", cellList(3), "#######\n#.....#\n#.#.#.#\n#..G..#\n#.#.#.#\n#M#...#\n#######\n", "X Y N E S W"},
	})
	for _, side := range []int{16, 32} {
		if width, height := read(t, cellList(side)).Levels[0].Level.Size(); width != 2*side+1 || height != width {
			t.Errorf("%d cells a side gave %dx%d", side, width, height)
		}
	}
}

func TestUnclearMazesAreRefusedByName(t *testing.T) {
	const unknown = "+---+---+---+\n|     G |   |\n+   +---+---+\n| S   . |   |\n" +
		"+ . + . + . +\n|   .   .   |\n+---+---+---+\n"
	checkRefused(t, []badCase{
		{name: "either digit", text: eitherWay, cause: "--walls 0 or --walls 1"},
		{name: "obstacles in a field", text: strings.Repeat("0000000\n",
			3) + "0011100\n" + strings.Repeat("0000000\n", 3), cause: "--walls"},
		{name: "an obstacle at one side", text: strings.Repeat("000010\n", 4) + "000000\n", cause: "--walls 0 or"},
		{name: "blank cells", text: "1,1,,\n,1,1,\n,,1,1\n", cause: "row 1, column 3 is empty"},
		{name: "blank cells, tabs", text: "1\t1\t\t\n\t1\t1\t\n\t\t1\t1\n", cause: "row 1, column 3 is empty"},
		{name: "blank cells, semicolons", text: ";1;;\n;1;1;\n1;;1;1\n", cause: "row 1, column 1 is empty"},
		{name: "blank cells, spaces", text: "1 1\n  1 1\n    1 1\n", cause: "does not start under", line: 3},
		{name: "blank first cell", text: ",0,0,0\n0,1,1,0\n0,0,0,0\n", cause: "row 1, column 1 is empty"},
		{name: "short first row", text: "1,1\n1,1,1\n1,0,1\n", cause: "header on line 7"},
		{name: "long row", text: "1,1,1\n1,0,1,1\n1,0,1\n", cause: "row 2 of the matrix has 4 cells", line: 2},
		{name: "bad last row", text: "1,1,1\n1,0,1\nx,x,1\n", cause: `"x" at row 3`, line: 3},
		{name: "bad first row", text: "2,2,1\n1,0,1\n1,1,1\n", cause: `"2" at row 1`},
		{name: "rows missing", text: "5 4\n" + stairs, cause: "its size (3 rows of 4)"},
		{name: "two starts", text: "start 0 0\nstart 2 3\n" + stairs, cause: "a start and a goal; correct"},
		{name: "a start alone", text: "start 3 4\n" + stairs, cause: "a start and a goal; correct"},
		{name: "a row of X", text: "#######\n#M    #\n# XXX #\n#    G#\n#######\n", cause: "'X' at row 3", line: 3},
		{name: "rows of X", text: "#######\n# XXX #\n# XXX #\n#M   G#\n#######\n", cause: "'X' at row 2", line: 2},
		{name: "X between the ends", text: "#######\n#MXXXG#\n#######\n", cause: "'X' at row 2", line: 2},
		{name: "a word in a maze", text: "#######\n#M    #\n# cat #\n#    G#\n#######\n", cause: "'c' at row 3", line: 3},
		{name: "places on walls", text: "3 4\n0 0\n2 0\n" + stairs, cause: "no route joins them"},
		{name: "places in two ways", text: "3 4\n1 1\n2 2\n1 1 1 1\n1 1 1 1\n0 0 1 1\n", cause: "in 2 ways"},
		{name: "two wall tables", text: "3 3\n" + rightWalls + "\n" + bottomWalls, cause: "bottom walls", line: 2},
		{name: "two wall tables, no size", text: bottomWalls + "\n" + rightWalls, cause: "bottom walls"},
		{name: "labeled wall tables", text: rightWalls + "\nbottom\n" + bottomWalls, cause: "bottom walls"},
		{name: "staggered wall tables", text: "1 0 0 1\n1 0 1 1\n1 0 0 1\n\n1 1 1\n1 0 0\n0 1 0\n1 1 1\n",
			cause: "bottom walls"},
		{name: "zeros and spaces", text: "0000000\n    0 0\n0 0 0 0\n0 0    \n0000000\n", cause: "walls as #"},
		{name: "ones and spaces", text: "111 111\n1     1\n111 111\n1  11 1\n1111111\n", cause: "walls as #", line: 4},
		{name: "unmarked", text: "#######\n#   # #\n# #   #\n#######\n", cause: "mark the start M and the goal G"},
		{name: "unknown marks", text: "#####\n#Q  #\n#  Y#\n#####\n", cause: "mark the start M", line: 2},
		{name: "unknown walls", text: unknown, cause: "'.' is out of place at row 4", line: 4},
		{name: "unknown walls on top", text: strings.Replace(contest, "o---o", "o . o", 1),
			cause: "'.' is out of place at row 1"},
		{name: "unknown last row", text: contest + "?   ?   ?   ?\no???o???o???o\n", cause: "'?' is out of place",
			line: 8},
		{name: "numbers in the first row", text: strings.Replace(contest, "|           |", "| 12| 11| 10|", 1),
			cause: "'1' is", line: 2},
		{name: "a trail", text: "#####\n#S**#\n###E#\n#####\n", cause: "not a tile of a maze", line: 2},
		{name: "cell list cut", text: strings.TrimSuffix(cellList(4), "3 3 1 1 0 0\n"), cause: "15 of the 16 cells"},
	})
	for _, text := range []string{"# width\n3\n# height\n2\n10\n12\n10\n10\n11\n10\n", "[\n1,\n0,\n1\n]\n",
		"XXXXX\nX   X\nXXXXX\n"} {
		_, err := levelfile.Read([]byte(text))
		checkError(t, err, "not a known format")
	}
}
