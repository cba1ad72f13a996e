package levelfile_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

func TestMazeText(t *testing.T) {
	const open = "M..\n...\n..G\n"
	checkReads(t, []readCase{
		{"spaces", strings.ReplaceAll(ringMaze, ".", " "), []level{{board: ringMaze}}},
		{"no wall", open, []level{{board: open}}},
		{"no wall, in spaces", strings.ReplaceAll(open, ".", " "), []level{{board: open}}},
		{"one row", "M.G\n\nG.M", []level{{board: "M.G\n"}, {board: "G.M\n"}}},
		{"no route", "M#G", []level{{board: "M#G\n"}}},
		{"size line", "3 3\n" + open, []level{{board: open}}},
		{"fields", "Title: A\nTime: 30\n" + open + "\nTime: 45 s\n\nTitle: B\n\n" + ringMaze + "\n" + open,
			[]level{{board: "Time: 30\n" + open, title: "A"}, {board: "Time: 45\n" + ringMaze, title: "B"}, {board: open}}},
		{"fields with no blank lines", "Title: A\n" + open + "Title: B\n" + ringMaze,
			[]level{{board: open, title: "A"}, {board: ringMaze, title: "B"}}},
		{"fields after", open + "Title: A\nTime: 9\n", []level{{board: "Time: 9\n" + open, title: "A"}}},
		{"both games", easy + "Title: A\n\nTitle: B\n" + open + "\n; C\n" + hard,
			[]level{{board: easy, title: "A"}, {board: open, title: "B"}, {board: hard, title: "C"}}},
	})
}

func TestMazeCollectionHeader(t *testing.T) {
	file := read(t, "Title: Set\nAuthor: Ada\n\nTitle: One\n"+ringMaze)
	if got := levelsOf(file); file.Title != "Set" || file.Author != "Ada" || got[0] != (level{ringMaze, "One", "Ada", ""}) {
		t.Errorf("got %q by %q with %q", file.Title, file.Author, got)
	}
}

func TestMatrix(t *testing.T) {
	const cells = "1,1,1,0\n1,0,1,1\n1,1,1,0\n"
	want := []level{{board: "...#\n.#MG\n...#\n"}}
	checkReads(t, []readCase{
		{"commas", cells, want},
		{"semicolons", strings.ReplaceAll(cells, ",", ";"), want},
		{"tabs", strings.ReplaceAll(cells, ",", "\t"), want},
		{"spaces", strings.ReplaceAll(cells, ",", "  "), want},
		{"comma and space", strings.ReplaceAll(cells, ",", ", "), want},
		{"run together", strings.ReplaceAll(cells, ",", ""), want},
		{"empty columns", strings.ReplaceAll(cells, "\n", ",,\n"), want},
		{"quoted", strings.NewReplacer("0", `"0"`, "1", `"1"`).Replace(cells), want},
		{"decimals", strings.NewReplacer("0", "0.0", "1", "1.0").Replace(cells), want},
		{"exponents", strings.NewReplacer("0", "0.00e+00", "1", "1E+00", ",", " ").Replace(cells), want},
		{"full width", strings.NewReplacer("0", "０", "1", "１", ",", "，").Replace(cells), want},
		{"size line", "3 4\n" + cells, want},
		{"separator line", "sep=,\n" + cells, want},
		{"array literal", "{{1,1,1,0},\n {1,0,1,1},\n {1,1,1,0}};\n", want},
		{"double spaced", strings.ReplaceAll(cells, "\n", "\n\n"), want},
		{"granary off the corner", "111\n111\n100\n", []level{{board: "...\n.MG\n.##\n"}}},
	})
}

const contest = `o---o---o---o
|           |
o   o---o   o
|   |       |
o   o---o---o
|           |
o---o---o---o
`

func TestMicromouseText(t *testing.T) {
	const tiles = "#######\n#.....#\n#.###.#\n#.#G..#\n#.#####\n#M....#\n#######\n"
	marked := strings.Replace(contest, "|           |", "| G   G   S |", 1)
	checkReads(t, []readCase{
		{"unmarked", contest, []level{{board: tiles}}},
		{"plus posts, quoted", indent(strings.ReplaceAll(contest, "o", "+"), "> "), []level{{board: tiles}}},
		{"two in a file", contest + "\n" + contest, []level{{board: tiles}, {board: tiles}}},
		{"the nearest of the goals", marked, []level{{board: "#######\n#..G.M#\n#.###.#\n#.#...#\n#.#####\n#.....#\n#######\n"}}},
	})
}

func TestBadMazes(t *testing.T) {
	checkRefused(t, []badCase{
		{name: "no granary", text: "####\n#M.#\n####\n", cause: "no granary"},
		{name: "no mouse", text: "####\n#G.#\n####\n", cause: "mouse"},
		{name: "two mice", text: "MMG\n", cause: "2 mice"},
		{name: "box", text: "#####\n#M$G#\n#####\n", cause: "'$' at row 2", line: 2},
		{name: "stray letter with no wall", text: "M...\n.x..\n...G\n", cause: "'x' at row 2", line: 2},
		{name: "time in words", text: "Time: soon\n" + ringMaze, cause: "whole number of seconds"},
		{name: "no time", text: "Time: 0\n" + ringMaze, cause: "from 1 to 86400"},
		{name: "ragged matrix", text: "1,1,1\n1,1\n1,1,1\n", cause: "row 2 of the matrix has 2 cells", line: 2},
		{name: "a two in a matrix", text: "2,1,1\n1,1,1\n", cause: `"2" at row 1, column 1`},
		{name: "hole in a matrix", text: "1,1,1\n1,,1\n", cause: "row 2, column 2", line: 2},
		{name: "solid matrix", text: "000\n010\n", cause: "two cells of path"},
		{name: "contest maze cut", text: strings.TrimSuffix(contest, "o---o---o---o\n"), cause: "cut short", line: 6},
		{name: "contest wall astray", text: strings.Replace(contest, "|   |  ", "|  |   ", 1), cause: "row 4, column 4", line: 4},
	})
}

func TestMaz(t *testing.T) {
	const north, east, west = 1, 2, 8
	data := make([]byte, 256)
	data[0], data[16], data[15] = east, west, north
	rows := strings.Split(read(t, string(data)).Levels[0].Level.Text(), "\n")
	if rows[31][:4] != ".M#." || rows[0][:4] != "###." || strings.IndexByte(rows[17], 'G') != 15 {
		t.Errorf("got\n%s", strings.Join(rows, "\n"))
	}
	_, err := levelfile.Read(data[:200])
	checkError(t, err, "has 256 bytes, and this one has 200")
}

// The fixture must never be written again: it stands for the files that people have saved.
const version1 = "testdata/version1.maze"

func TestVersion1MazeAlwaysOpens(t *testing.T) {
	got := levelsOf(read(t, string(fixture.Bytes(t, version1))))
	if want := []level{{"Time: 300\n#######\n#M..#.#\n#.#...#\n#...#G#\n#######\n", "Café 迷宫", "Ada", ""}}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCutOrDamagedMazeIsRefused(t *testing.T) {
	data := fixture.Bytes(t, version1)
	for i := range data {
		if i > 0 {
			_, err := levelfile.Read(data[:i])
			checkError(t, err, ".maze file is cut short")
		}
		for bit := range 8 {
			flipped := bytes.Clone(data)
			flipped[i] ^= 1 << bit
			_, err := levelfile.Read(flipped)
			checkError(t, err, "damaged")
		}
	}
	_, err := levelfile.Read(append(bytes.Clone(data), '\n'))
	checkError(t, err, "damaged")
	_, err = levelfile.Read(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
	checkError(t, err, "copied as text")
}

// resealed gives a .maze file the checksum of its content.
func resealed(data []byte) []byte {
	body := bytes.Clone(data[:len(data)-4])
	return binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestIntactButImpossibleMazeIsRefused(t *testing.T) {
	const versionAt, mouseXAt, secondsAt = 8, 11, 15
	for _, c := range []struct {
		offset int
		value  byte
		cause  string
	}{
		{versionAt, 3, "of version 3; this program reads versions 1 and 2"},
		{mouseXAt, 0, "not on two cells of path"},
		{mouseXAt, 200, "not on two cells of path"},
		{secondsAt, 1, "time limit"},
	} {
		data := fixture.Bytes(t, version1)
		data[c.offset] = c.value
		_, err := levelfile.Read(resealed(data))
		checkError(t, err, c.cause)
	}
}
