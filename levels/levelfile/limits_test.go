package levelfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	"ssh-arcade/games"
	"ssh-arcade/levels/levelfile"
)

func TestFileSizeLimit(t *testing.T) {
	full := easy + "::" + strings.Repeat("x", levelfile.MaxSize-len(easy)-2)
	if got := len(read(t, full).Levels); got != 1 {
		t.Errorf("a file at the limit gave %d levels", got)
	}
	_, err := levelfile.Read([]byte(full + "x"))
	checkError(t, err, "16 MiB")

	// The file is sparse, and too large to read in the time of a test.
	path := filepath.Join(t.TempDir(), "huge.sok")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, 1<<36); err != nil {
		t.Skipf("no sparse files here: %v", err)
	}
	_, err = levelfile.ReadFile(path)
	checkError(t, err, "huge.sok: the file is larger than the limit of 16 MiB")
}

func TestLevelCountLimit(t *testing.T) {
	full := strings.Repeat("M.G\n\n", 20_000)
	if got := len(read(t, full).Levels); got != 20_000 {
		t.Errorf("a file at the limit gave %d levels", got)
	}
	_, err := levelfile.Read([]byte(full + "M.G\n"))
	checkError(t, err, "20,000 levels")
}

func room(width, height int) string {
	wall := strings.Repeat("#", width) + "\n"
	return wall + "#@$." + strings.Repeat(" ", width-5) + "#\n" + strings.Repeat(wall, height-2)
}

func TestBoardSizeLimit(t *testing.T) {
	matrix := func(width, height int) string { return strings.Repeat(strings.Repeat("1", width)+"\n", height) }
	const packed = "255#|#@$.250-#|253(255#|)"
	for _, text := range []string{room(255, 255), matrix(255, 255), packed, indent(room(255, 255), "    ")} {
		if width, height := read(t, text).Levels[0].Level.Size(); width != 255 || height != 255 {
			t.Errorf("got %dx%d", width, height)
		}
	}
	checkRefused(t, []badCase{
		{name: "wide", text: room(256, 3), cause: "255x255"},
		{name: "tall", text: room(5, 256), cause: "255x255"},
		{name: "very tall", text: room(5, 5000), cause: "255x255"},
		{name: "wide matrix", text: matrix(256, 2), cause: "255x255"},
		{name: "tall matrix", text: matrix(3, 256), cause: "255x255"},
		{name: "wide contest maze", text: "o" + strings.Repeat("---o", 128) + "\n|\no" + strings.Repeat("---o", 128) + "\n", cause: "255x255"},
		{name: "huge count", text: "99999999999999999999#|#@$.#|5#\n", cause: "255x255"},
		{name: "huge count alone", text: "999999999#\n", cause: "255x255"},
		{name: "huge groups", text: "999(999(999(#)))|#@$.#|5#\n", cause: "255x255"},
		{name: "deep groups", text: nested(17, "5#") + "|#@$.#|5#\n", cause: "16 deep"},
	})
}

func nested(depth int, text string) string {
	return strings.Repeat("(", depth) + text + strings.Repeat(")", depth)
}

func TestUnpackedSizeLimit(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("255(255#|)\n\n", 1000),
		strings.Repeat(easy+"Solution: 1000000u\n\n", 1000),
	} {
		_, err := levelfile.Read([]byte(text))
		checkError(t, err, "squares and moves")
	}
}

func TestOneLevelOfAFileTakesLittleMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("counts allocations, which the race detector multiplies")
	}
	const size, most = 256 << 10, 32 << 20 // garbage included
	const largest = "255#|252(#253-#|)#@$.250-#|255#\n\n"
	for _, c := range []struct{ start, unit string }{
		{"", largest}, {"", "255(255#|)\n\n"}, {"", easy + "Solution: 100000u\n\n"}, {easy, "Solution: 50000(du)\n"},
		{easy, "Solution: 1000000u\n"}, {largest, "Solution: 50000(ud)\n"}, {"", strings.Repeat("1", 255) + "\n"},
		{strings.Repeat(strings.Repeat("1", 255)+"\n", 255), "\n"}, {"", "M.G\n\nText above a maze\n"},
		{"", strings.Repeat("#", 255) + "\n" + strings.Repeat("#\n", 253) + "#M.G\n\n"},
		{"", strings.Repeat("101\n", 200) + "\n"},
	} {
		data := []byte(c.start + strings.Repeat(c.unit, (size-len(c.start))/len(c.unit)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		file, err := levelfile.Options{Only: 1, MaxMoves: 100_000}.Read(data)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > most || err == nil && len(file.Levels) > 1 {
			t.Errorf("%.40q repeated: %d MiB allocated in all, with error %v", c.unit, used>>20, err)
		}
	}
}

func TestLongSavedRouteIsDroppedAndItsLevelKept(t *testing.T) {
	file := read(t, easy+"\n1000001r\n")
	if len(file.Levels) != 1 || file.Levels[0].Route != "" || len(file.Problems) != 1 ||
		file.Problems[0].Line != 7 || !strings.Contains(file.Problems[0].Message, "1,000,000 moves") {
		t.Errorf("got %d levels and problems %v", len(file.Levels), file.Problems)
	}
}

func TestReadRoute(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "3rU": "rrrU", "2(dull)": "dulldull", "2(u2(lR))": "ulRlRulRlR", "1\r\n2 r\n": "rrrrrrrrrrrr",
		"\ufeffdd*R": "ddR", "999999(999999())u": "u", nested(16, "u"): "u", "1000(1000r)": strings.Repeat("r", games.MaxMoves),
	} {
		if got, err := levelfile.ReadRoute([]byte(text), games.MaxMoves); got != want || err != nil {
			t.Errorf("ReadRoute(%q) = %.40q, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"ddx": "'x'", "2(u": "never closed", "u)": "never opened", "u2": "nothing after it", "(u2)": "nothing after it", "0u": "zero",
		nested(17, "u"): "16 deep", "1000(1000r)u": "1,000,000", "18446744073709551617u": "1,000,000",
	} {
		_, err := levelfile.ReadRoute([]byte(text), games.MaxMoves)
		checkError(t, err, cause)
	}
}

func TestReadRouteKeepsTheCallersLimit(t *testing.T) {
	if route, err := levelfile.ReadRoute([]byte("100(1000r)"), 100_000); len(route) != 100_000 || err != nil {
		t.Errorf("a route at the limit: %d moves, %v", len(route), err)
	}
	_, err := levelfile.ReadRoute([]byte("100(1000r)u"), 100_000)
	checkError(t, err, "limit of 100,000 moves")
}

// Each of these makes the reader look ahead. If it started over at every line,
// the test would take many minutes.
// BenchmarkReadingRepeatedLines shows reading to be linear: each unit has about the same MB/s at both lengths.
func BenchmarkReadingRepeatedLines(b *testing.B) {
	for _, unit := range []string{
		"\n", "x\n", "2\n", "d\n", "(\n", "Comment:\n", "#\n", "#\n\n", "-\n", "3 3\n", "3 3\n#\n", "B\n", "#@$.#\n-\n", "10\n", "1,1,1\n\n",
		"o--o--o\n", "o--o--o\n|\n", "999999 9\n\n#\n", "# x #\n#\n", "Solution: 2\n", "\u0301", "> ",
		"0 0\n", "1,\n", "[1,0],", "S.#\n", "-|\n", "[]\n", "1,1,1\n1,0,1\n\n", "; 1\n\nAuthor: x\n", "2,2,2\n",
		"d\n\n", "d;\n", "Moves: d\n", "Snapshot\nd*\n",
	} {
		for _, times := range []int{5000, 50_000} {
			data := []byte(strings.Repeat(unit, times) + easy)
			b.Run(fmt.Sprintf("%q/%d", unit, times), func(b *testing.B) {
				b.SetBytes(int64(len(data)))
				for b.Loop() {
					_, _ = levelfile.Read(data)
					_, _ = levelfile.ReadRoute(data[:len(data)-len(easy)], games.MaxMoves)
				}
			})
		}
	}
}

func TestCleanText(t *testing.T) {
	for text, want := range map[string]string{
		"  two\t\r\nwords ":                "two words",
		"\x1b]0;x\a\u009b2J":               "2J",
		"a\u202eb\u2066c\u200dd\ufe0f\x7f": "abcd",
		"bad\xffbyte":                      "badbyte",
		"line\u2028break":                  "line break",
		"\u3164\u0301":                     "",
		"Cafe\u0301 推箱子":                   "Café 推箱子",
		"x" + strings.Repeat("\u0350", 50): "x\u0350\u0350\u0350",
	} {
		if got := levelfile.CleanText(text); got != want {
			t.Errorf("CleanText(%q) = %q, want %q", text, got, want)
		}
	}
	if got := utf8.RuneCountInString(levelfile.CleanText(strings.Repeat("箱", 5000))); got != 100 {
		t.Errorf("a long title kept %d characters, want 100", got)
	}
}
