package levelfile_test

import (
	"strings"
	"testing"

	"ssh-arcade/levels/levelfile"
)

func TestBoardSpellings(t *testing.T) {
	onlyHard, both := []level{{board: hard}}, []level{{board: easy}, {board: hard}}
	const (
		sealed    = "####\n#@ #\n*$.#\n####\n"
		decorated = "#####\n#@$.#\n#####\n\n * *\n"
	)
	checkReads(t, []readCase{
		{"dashes", strings.ReplaceAll(hard, " ", "-"), onlyHard},
		{"underscores", strings.ReplaceAll(hard, " ", "_"), onlyHard},
		{"no-break spaces", strings.ReplaceAll(hard, " ", "\u00a0"), onlyHard},
		{"b and p", strings.NewReplacer("$", "b", "@", "p").Replace(hard), onlyHard},
		{"B and P", "######\n#PbB #\n######", []level{{board: "######\n#+$* #\n######\n"}}},
		{"CR", strings.ReplaceAll(easy+"\n"+hard, "\n", "\r"), both},
		{"CR CR LF", strings.ReplaceAll(easy+"\n"+hard, "\n", "\r\r\n"), both},
		{"trailing space", strings.ReplaceAll(easy+"\n"+hard, "\n", " \t\n"), both},
		{"DOS end mark", strings.TrimSpace(easy) + "\x1a", both[:1]},
		{"joined files", "\ufeff" + easy + "\n\ufeff" + hard, both},
		{"tab indent", indent(hard, "\t"), onlyHard},
		{"quoted twice", indent(hard, "> > "), onlyHard},
		{"quoted tightly", indent(hard, ">"), onlyHard},
		{"double spaced", strings.ReplaceAll(hard, "\n", "\n\n"), onlyHard},
		{"code fence", "```text\n" + hard + "```\n", onlyHard},
		{"colored", strings.ReplaceAll(hard, "$", "\x1b[33m$\x1b[0m"), onlyHard},
		{"remark beside a row", strings.Replace(hard, "####\n", "#### ; top\n", 1), onlyHard},
		{"rules", "##########\n\n" + easy + "--------\n" + hard + "--------\n\n********\n", both},
		{"banner", "############\n# My pack v1.0, by me@example.org #\n############\n\n; \n" + hard + "Title: T\n", []level{{board: hard, title: "T"}}},
		{"row starts with a box", sealed, []level{{board: sealed}}},
		{"empty row", strings.Replace(decorated, "\n\n", "\n-\n", 1), []level{{board: decorated}}},
		{"letters with no size line", "#####\n#P#.#\n#...#\n#.BG#\n#####", both[:1]},
		{"size as width and height", "5 3\n#####\n#PBG#\n#####", []level{{board: "#####\n#@$.#\n#####\n"}}},
		{"nested groups", "2-4#|3#2-4#|#5-$-#|2(#-)-#$-#|#2(-.)#@-#|3(3(#))", onlyHard},
		{"packed over lines", "5#|#@#-#|\n#3-#\n#-$.#|5#|\n", both[:1]},
		{"packed a level to a line", strings.Repeat("5#|#@#-#|#3-#|#-$.#|5#\n", 2), []level{{board: easy}, {board: easy}}},
		{"board in a comment", easy + "Comment:\n\n" + hard + "Comment-End:\n", both[:1]},
		{"comment never ended", easy + "Comment: nice\n\n" + hard + "Comment:\nx\nComment-End:", both},
		{"hidden comment", ":: Title: no\n:: #####\n" + hard, onlyHard},
	})
}

func TestTitles(t *testing.T) {
	titled := func(first, second string) []level {
		return []level{{board: easy, title: first}, {board: hard, title: second}}
	}
	checkReads(t, []readCase{
		{"comments", "; 44 'Duh!'\n\n" + easy + "\n; 45\n" + hard, titled("44 'Duh!'", "45")},
		{"comments with no blank lines", "; 1\n" + easy + "; 2\n" + hard, titled("1", "2")},
		{"comments under boards", easy + "; 1\n\n" + hard + "; 2\n", titled("1", "2")},
		{"plain", "One\n\n" + easy + "\nLevel 2: more\n" + hard, titled("One", "Level 2: more")},
		{"numbers", "10\n" + easy + "\n11\n" + hard, titled("10", "11")},
		{"two numbers", "1 2\n" + easy + "\n10 10\n\n" + hard, titled("1 2", "10 10")},
		{"like rows", "#50 (3)\n" + easy + "\n#51\n" + hard, titled("#50 (3)", "#51")},
		{"in hashes", "# One #\n" + easy + "\n## Two ##\n" + hard, titled("# One #", "## Two ##")},
		{"like tiles", "B\n" + easy + "\nM\n" + hard, titled("B", "M")},
		{"like routes", "Dull\n" + easy + "\nRudd\n" + hard, titled("Dull", "Rudd")},
		{"field wins", "; 1\n" + easy + "Title: One\n\n; 2\n" + hard + "\ntitle : Two\n", titled("One", "Two")},
		{"fields with no blank lines", easy + "Title: One\n" + hard + "Title: Two\n", titled("One", "Two")},
		{"fields above boards", "Title: One\n" + easy + "\nTitle: Two\n" + hard, titled("One", "Two")},
		{"prose is no title", "Some prose\non two lines\n\n" + easy + "\n" + hard, titled("", "")},
		{"codes", easy + "Title: \x1b[2Jred\u202e\x00\n\n" + hard, titled("red", "")},
		{"authors", "Author: Ada\n\n" + easy + "\n" + hard + "Author: Bo\n", []level{{board: easy, author: "Ada"}, {board: hard, author: "Bo"}}},
	})
}

func TestSavedRoutes(t *testing.T) {
	saved := func(route, nextTitle string) []level {
		return []level{{board: easy, route: route}, {board: hard, title: nextTitle}}
	}
	checkReads(t, []readCase{
		{"bare", easy + "\nddR\n\n" + hard, saved("ddR", "")},
		{"on the field's line", easy + "Solution: 2dR\n\n" + hard, saved("ddR", "")},
		{"count split over lines", easy + "Solution\n1\n0(d\nu)2\ndr\n\n" + hard, saved(strings.Repeat("du", 10)+"ddr", "")},
		{"the one that wins", easy + "\nSnapshot\ndr*r\n\nBest\nddR\n\n" + hard, saved("ddR", "")},
		{"before a number", easy + "\nddR\n\n2\n" + hard, saved("ddR", "2")},
	})
}

func TestBadSokobanLevels(t *testing.T) {
	checkRefused(t, []badCase{
		{name: "no player", text: "#####\n# $.#\n#####\n", cause: "no player"},
		{name: "empty room", text: "#####\n#   #\n#####\n", cause: "no player"},
		{name: "two players", text: "######\n#@@$.#\n######\n", cause: "2 players"},
		{name: "open wall", text: "#####\n#@$.\n#####\n", cause: "wall is open"},
		{name: "one row", text: "#@$.#\n", cause: "wall is open"},
		{name: "stray letter", text: "######\n#@$.x#\n######\n", cause: "'x' at row 2, column 5", line: 2},
		{name: "stray letter in the first row", text: "##x###\n#@$. #\n######\n", cause: "'x' at row 1"},
		{name: "stray letter at the edge", text: "######\n#@$. x\n######\n", cause: "'x' at row 2", line: 2},
		{name: "a word in a row", text: "######\n#@$. #\n#oops#\n#    #\n######\n", cause: "'o' at row 3", line: 3},
		{name: "words beside a row", text: "######\n#@$. # look here\n######\n", cause: "'l' at row 2", line: 2},
		{name: "letters with no goal", text: "#####\n#P.B#\n#####\n", cause: "1 box and 0 goals"},
		{name: "tab", text: "########\n#@$.\t#\n########\n", cause: "tab", line: 2},
		{name: "mixed notations", text: "#####\n#@$G#\n#####\n", cause: "letter notation", line: 2},
		{name: "wrong size line", text: "4 5\n#####\n#PBG#\n#####\n\nNext\n", cause: "says 4 rows of 5", line: 2},
		{name: "open bracket", text: "5#|#@$.#|2(#\n", cause: "never closed"},
		{name: "zero count", text: "5#|#@0-$.#|5#\n", cause: "zero"},
	})
}

func slc(levels string) string {
	return "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<!DOCTYPE SokobanLevels SYSTEM \"SokobanLev.dtd\">\n" +
		"<SokobanLevels><Title>Set</Title>\n<LevelCollection Copyright=\"Ren\xe9\">\n" + levels + "</LevelCollection></SokobanLevels>\n"
}

func slcLevel(attributes, board string) string {
	return "<Level " + attributes + "><L>" + strings.ReplaceAll(strings.TrimSuffix(board, "\n"), "\n", "</L><L>") + "</L></Level>\n"
}

func TestSLC(t *testing.T) {
	text := slc(slcLevel(`Id="A &amp; B & C"`, easy) + slcLevel(`Id="Bad"`, "###\n#@#\n###") + slcLevel(`Id="3" Copyright="Bo"`, hard))
	file := read(t, text)
	got := levelsOf(file)
	if len(got) != 2 || got[0] != (level{easy, "A & B & C", "René", ""}) || got[1] != (level{hard, "3", "Bo", ""}) {
		t.Errorf("got %q", got)
	}
	want := levelfile.Problem{Number: 2, Line: 6, Message: "the level has no boxes"}
	if file.Title != "Set" || file.Author != "René" || len(file.Problems) != 1 || file.Problems[0] != want {
		t.Errorf("got %q by %q with problems %v", file.Title, file.Author, file.Problems)
	}
}

func TestCutSLCKeepsItsFirstLevels(t *testing.T) {
	text := slc(slcLevel(`Id="1"`, easy) + slcLevel(`Id="2"`, hard))
	second := strings.Index(text, `<Level Id="2"`)
	for _, cut := range []int{second, second + 5, second + 30} {
		file := read(t, text[:cut])
		if len(file.Levels) != 1 || len(file.Problems) != 1 || !strings.Contains(file.Problems[0].Message, "cut short") {
			t.Errorf("cut at %d: got %d levels and problems %v", cut, len(file.Levels), file.Problems)
		}
	}
	_, err := levelfile.Read([]byte(text[:second-20]))
	checkError(t, err, "XML is broken at line 5")
}

func TestFilesWithNoLevel(t *testing.T) {
	for _, text := range []string{"", "\n\n", "# Notes\n\n## More\n\n* one\n* two\n", "3(lu)ddRR\n", "\x89PNG\r\n\x1a\n\x00\x00", "<html></html>",
		"+------+------+\n| name | size |\n+------+------+\n"} {
		_, err := levelfile.Read([]byte(text))
		checkError(t, err, "no level found")
	}
}
