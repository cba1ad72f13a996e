package levelfile_test

import (
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/levels/levelfile"
)

func TestTitleLines(t *testing.T) {
	titled := func(first, second string) []level {
		return []level{{board: easy, title: first}, {board: hard, title: second}}
	}
	checkReads(t, []readCase{
		{"a lone line", easy + "Two\n\n" + hard, titled("", "Two")},
		{"two lines of notes", easy + "a note\nand more\n\n" + hard, titled("", "")},
		{"a colon", "Act 1: Dawn\n" + easy + "\nTime: Running Out\n" + hard,
			titled("Act 1: Dawn", "Time: Running Out")},
		{"a field is no title", easy + "\nDate: 2030\n\n" + hard, titled("", "")},
		{"tildes", "1\n" + easy + "~\n2\n" + hard + "~\n", titled("1", "2")},
		{"rules after notes", "1\n" + easy + "Date: 2030\n=====\n2\n" + hard, titled("1", "2")},
		{"three lines", "Level 1\n; 3 pushes\n'Long push'\n" + easy + "\nLevel 2\n; 1 push\n" + hard,
			titled("Long push", "Level 2")},
		{"a number and a name", "; 1\n'One'\n\n" + easy + "\nLevel 2\nvery hard\n\n" + hard, titled("One", "Level 2")},
		{"reverse mode", easy + "\n[]R[l]r\n\n" + hard, titled("", "")},
		{"after reverse mode", easy + "\nPulled\n[rr]U\n[l]d\nTwo\n" + hard, titled("", "Two")},
		{"empty packed row", "Chimney\n\n2-#|\n-|\n7#|\n#@$2-.#|\n7#|\n",
			[]level{{board: "  #\n\n#######\n#@$  .#\n#######\n", title: "Chimney"}}},
		{"empty counted rows", "5#\n#@$.#\n5#\n5-\n5-\n2-#\n", []level{{board: "#####\n#@$.#\n#####\n\n\n  #\n"}}},
	})
}

func TestWhoIsCredited(t *testing.T) {
	const maze = ringMaze
	for _, c := range []struct{ name, text, want string }{
		{"solver", "Author: Ann\n\n" + easy + "\nSolution\nddR\nAuthor: Bo\nTitle: Best\n", "/Ann; /Ann"},
		{"solver of a reverse game", easy + "Author: Ann\n\n[]L\nAuthor: Bo\n", "/; /Ann"},
		{"solver with no author", easy + "\nddR\n\nAuthor: Bo\n\n" + hard, "/; /; /"},
		{"a solution among the fields", easy + "Solution: ddR\nAuthor: Ann\n", "/; /Ann"},
		{"fields above the next board", easy + "\nddR\n\nTitle: Two\nAuthor: Bo\n" + hard, "/; /; Two/Bo"},
		{"first level's heading", "; Free to share.\n\nLevel 1\n;Author: Ann\n;Title: One\n'One'\n" + easy +
			"\nLevel 2\n;Title: Two\n'Two'\n" + hard, "/; One/Ann; Two/"},
		{"fields above each board", "Title: One\nAuthor: Ann\n" + easy + "\nTitle: Two\n" + hard, "/; One/Ann; Two/"},
		{"fields set off above", "Title: One\nAuthor: Ann\n\n" + easy + "\nTitle: Two\nAuthor: Bo\n\n" + hard +
			"\nTitle: Three\nAuthor: Cy\n\n" + easy + "\n", "/; One/Ann; Two/Bo; Three/Cy"},
		{"set off above, under a header",
			"Title: Set\nAuthor: Ann\n\nTitle: One\n\n" + easy + "\nTitle: Two\n\n" + hard,
			"Set/Ann; One/Ann; Two/Ann"},
		{"set off above, one left out", "Title: One\n\n" + easy + "\nTitle: Two\n\n" + hard + "\n" + easy,
			"/; One/; Two/; /"},
		{"set off above, with routes", "Author: Ann\n\n" + easy + "\nddR\n\nAuthor: Bo\n\n" + easy + "\nddR\n",
			"/; /Ann; /Bo"},
		{"set off below, under a header", "Title: Set\n\n" + easy + "\nTitle: One\n\n" + hard + "\nTitle: Two\n",
			"Set/; One/; Two/"},
		{"header right above", "Title: Set\nAuthor: Ann\n" + easy + "Title: One\n\n" + hard, "Set/Ann; One/Ann; /Ann"},
		{"fields under each number", "; 1\n; Author: Ann\n\n" + easy + "\n; 2\n; Author: Bo\n\n" + hard,
			"/; 1/Ann; 2/Bo"},
		{"fields set off below", easy + "\nTitle: One\nAuthor: Ann\n\n; 2\n" + hard, "/; One/Ann; 2/"},
		{"second set",
			"Title: Shed\n\n" + easy + "Title: One\n\n; Loft\n\n; Copyright: Bo\n; Free to share.\n\n;1\n" + hard +
				"Title: Two\n\n;2\n" + easy, "Shed/; One/; Two/Bo; 2/Bo"},
		{"second set in fields", "Author: Ann\n\n" + easy + "Title: One\n\nTitle: Loft\nAuthor: Bo\n\n" + hard,
			"/Ann; One/Ann; /Bo"},
		{"second set in prose", "Author: Ann\n\n7\n" + easy + "\nLoft\nAuthor: Bo\n\n1\n" + hard, "/Ann; 7/Ann; 1/Bo"},
		{"files joined", "; A\n; Author: Ann\n\n; 1\n" + easy + "; B\n; Author: Bo\n\n; 1\n" + hard,
			"A/Ann; 1/Ann; 1/Bo"},
		{"SOK files joined", "Author: Ann\n\n" + easy + "Title: One\nTitle: B\nAuthor: Bo\n\n" + hard,
			"/Ann; One/Ann; /Bo"},
		{"second set, no numbers", easy + "Title: One\n\nLoft\nAuthor: Bo\n\n" + hard + "\n" + easy,
			"/; One/; /Bo; /Bo"},
		{"second copyright", easy + "\n; Loft\n; Copyright: Bo\n\n" + hard + "\n" + easy, "/; /; /Bo; /Bo"},
		{"second set by nobody", "Author: Ann\n\n" + easy + "\nCollection: Loft\n\n" + hard, "/Ann; /Ann; /"},
		{"second set of mazes",
			"Title: A\nAuthor: Ann\n\nTitle: 1\n" + maze + "\nTitle: B\nAuthor: Bo\n\nTitle: 2\n" + maze +
				"\nTitle: 3\n" + maze, "A/Ann; 1/Ann; 2/Bo; 3/Bo"},
	} {
		file := read(t, c.text)
		got := []string{file.Title + "/" + file.Author}
		for _, e := range file.Levels {
			got = append(got, e.Title+"/"+e.Author)
		}
		if strings.Join(got, "; ") != c.want || len(file.Problems) > 0 {
			t.Errorf("%s: got %q with problems %v, want %s", c.name, got, file.Problems, c.want)
		}
	}
}

func TestFieldsThatCouldBeEitherBoardsAreNamed(t *testing.T) {
	file := read(t, "Title: A\n\n"+easy+"\n"+hard+"\nTitle: B\n\n"+easy+"\n"+hard)
	if len(file.Warnings) != 1 || !strings.Contains(file.Warnings[0].Message, "the board above or the one below") {
		t.Errorf("got the warnings %v", file.Warnings)
	}
}

func TestRoutesAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"Solution/Moves 3/1\nddR\n", "Level 12\n\ndd\n\nR\n\n3 moves, 1 push\n", "Solution: 2dR",
		"Best route (3/1): ddR\n",
		"12\n\nddR\n", "; dull\nddR\n", "Title: Dull\nddR\nAuthor: Rudd\n", "Solution 1\nddR\n\nSolution 2\ndudDR\n",
		encode(t, utf16, "Lösung\r\nddR\r\n"), "L\xf6sung\nddR", "> dd\n> R\n", "Dull\n" + easy + "\nSolution\nddR\n",
		easy + "\nSnapshot\ndr*r\n\nPulled\n[]L\n\nBest\nddR\n", "5#|#@#-#|#3-#|#-$.#|5#\n2dR\n",
	} {
		if got, err := levelfile.ReadRoute([]byte(text), games.MaxMoves); got != "ddR" || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"Solution\nddéR\n": "'é'", "ddRdd\nddxd\n": "'x'", "hello there": "'h'", "123": "none of l, u, r and d",
		"dd\nand then\nR\n": "lines 1 and 3", easy: "no route after it", "[]R[l]r": "reverse mode",
		easy + "\nddR\n\n" + hard: "boards at lines 1 and 9", "Solution\n2(dR\n": "never closed",
	} {
		_, err := levelfile.ReadRoute([]byte(text), games.MaxMoves)
		checkError(t, err, cause)
	}
}
