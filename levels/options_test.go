package levels_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

// A board is read again when it is played, which has to happen as it did at the start.
func TestBoardsLoadWithTheHostsOptions(t *testing.T) {
	const text = "; 推箱子\n" + fixture.Easy + "\n; 第二关\n" + fixture.Hard +
		"\n3 4\n1,1,0,0\n1,1,0,0\n1,1,0,0\n"
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String(text)
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	inFolder(t, map[string]string{"gbk.txt": gbk, "wide.txt": wide, "marked.txt": "\ufeff" + text})
	for _, c := range []struct{ pack, encoding, title, warning string }{
		{"gbk", "gbk", "第二关", "size"}, {"gbk", "", "", "--encoding"}, {"wide", "", "第二关", "size"},
		{"marked", "gbk", "第二关", "size"},
	} {
		options := levelfile.Options{Walls: "1"}
		if err := options.Encoding.UnmarshalText([]byte(c.encoding)); err != nil {
			t.Fatal(err)
		}
		catalog, problems := openWith(t, options, c.pack+".txt")
		second, third := load(t, catalog, id(c.pack, 2)), load(t, catalog, id(c.pack, 3))
		if second.Board.Text() != fixture.Hard || c.title != "" && second.Title != c.title ||
			third.Board.Text() != "##..\n##M.\n##.G\n" {
			t.Errorf("%+v: got %q and the boards\n%s\n%s", c, second.Title, second.Board.Text(), third.Board.Text())
		}
		var warnings strings.Builder
		for _, problem := range problems {
			if problem.Warning {
				warnings.WriteString(problem.Message)
			}
		}
		if !strings.Contains(warnings.String(), c.warning) {
			t.Errorf("%+v: got %v", c, problems)
		}
	}
}
