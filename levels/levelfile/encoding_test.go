package levelfile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

var utf16 = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)

func encode(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func readAs(t *testing.T, label, text string) *levelfile.File {
	t.Helper()
	var options levelfile.Options
	if err := options.Encoding.UnmarshalText([]byte(label)); err != nil {
		t.Fatal(err)
	}
	file, err := options.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func declaring(label, title string) string {
	return `<?xml version="1.0" encoding="` + label + `"?>` + "\n<SokobanLevels><LevelCollection>\n" +
		slcLevel(`Id="`+title+`"`, easy) + "</LevelCollection></SokobanLevels>\n"
}

func TestStatedEncodings(t *testing.T) {
	titled := func(title string) string { return easy + "Title: " + title + "\n" }
	for _, c := range []struct{ name, flag, text, want string }{
		{"UTF-8", "", titled("Café 推箱子"), "Café 推箱子"},
		{"UTF-8 mark", "gbk", encode(t, unicode.UTF8BOM, titled("Café")), "Café"},
		{"UTF-16 mark", "latin1", encode(t, utf16, titled("𝄞 clef")), "𝄞 clef"},
		{"big-endian mark", "", encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), titled("推箱子")), "推箱子"},
		{"UTF-16 by flag", "utf-16le", encode(t, utf16, titled("Café"))[2:], "Café"},
		{"Latin-1", "Latin1", encode(t, charmap.Windows1252, titled("“Über” €")), "“Über” €"},
		{"GBK", "gbk", encode(t, simplifiedchinese.GBK, titled("第1关")), "第1关"},
		{"Shift JIS", "sjis", encode(t, japanese.ShiftJIS, titled("倉庫番")), "倉庫番"},
		{"declared", "", encode(t, charmap.Windows1251, declaring("windows-1251", "Первый")), "Первый"},
		{"declared, whatever the flag", "gbk", encode(t, charmap.KOI8R, declaring("KOI8-R", "Первый")), "Первый"},
		{"UTF-8 declared wrongly", "latin1", declaring("utf-8", "Caf\xe9"), "Café"},
		{"UTF-16 declared wrongly", "", declaring("utf-16", "Café"), "Café"},
		{"XML with a mark", "", "\ufeff" + declaring("ISO-8859-1", "Café"), "Café"},
		{"XML in UTF-16", "", encode(t, utf16, declaring("utf-16", "Café")), "Café"},
	} {
		if file := readAs(t, c.flag, c.text); file.Levels[0].Title != c.want || len(file.Warnings) > 0 {
			t.Errorf("%s: got %q with warnings %v, want %q", c.name, file.Levels[0].Title, file.Warnings, c.want)
		}
	}
}

func TestAWrongEncodingSpoilsOnlyLettersAndIsReported(t *testing.T) {
	typed := func(name string) string { return string(fixture.Bytes(t, "testdata/typed/"+name)) }
	for _, c := range []struct {
		name, flag, text, title string
		line                    int
	}{
		{"one damaged byte", "", "Author: René\n\n; Voil\xc3 été\n" + easy, "Voil été", 3},
		{"Latin-1", "", typed("latin1-title-after.sok"), "Seal", 9},
		{"GBK", "", typed("gbk.txt"), "", 6},
		{"XML", "", declaring("utf-8", "Caf\xe9 noir"), "Caf noir", 3},
		{"UTF-16 with no mark", "", encode(t, utf16, "; One\n"+easy)[2:], "One", 1},
		{"UTF-8 against the flag", "latin1", "; Café\n" + easy, "CafÃ©", 1},
	} {
		file := readAs(t, c.flag, c.text)
		if first := levelsOf(file)[0]; first.board != easy || first.title != c.title || len(file.Problems) > 0 {
			t.Errorf("%s: got %q with problems %v", c.name, first, file.Problems)
		}
		if w := file.Warnings; len(w) != 1 || w[0].Line != c.line || !strings.Contains(w[0].Message, "--encoding") {
			t.Errorf("%s: got warnings %v, want one at line %d that names the flag", c.name, w, c.line)
		}
	}
}

func TestOptionsRefuseOtherValues(t *testing.T) {
	var options levelfile.Options
	checkError(t, options.Encoding.UnmarshalText([]byte("klingon")), `"klingon" is not a known encoding`)
	checkError(t, options.Walls.UnmarshalText([]byte("2")), "0 or 1")
}
