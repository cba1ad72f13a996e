package levels_test

import (
	"strings"
	"testing"

	"ssh-arcade/levels"
)

func TestSearchFindsTitlesAuthorsAndNames(t *testing.T) {
	level := func(pack string, number int, title, author string) levels.Info {
		return levels.Info{ID: levels.ID{Pack: pack, Number: number}, Title: title, Author: author}
	}
	packs := []levels.Pack{
		{Name: "gri", Title: "Puzzles", Levels: []levels.Info{
			level("gri", 1, "Crème Brûlée", "Jürgen"), level("gri", 12, "", "Jürgen"), level("gri", 112, "112", ""),
		}},
		{Name: "grid12", Author: "Ada", Levels: []levels.Info{
			level("grid12", 1, "Half 1/2", ""), level("grid12", 2, "Склад 12", ""), level("grid12", 12, "推箱子", "Bob"),
		}},
	}
	for text, want := range map[string]string{
		"":            "gri/1 gri/12 gri/112 grid12/1 grid12/2 grid12/12",
		"CREME":       "gri/1",
		"cre\u0300me": "gri/1",
		"jurgen":      "gri/1 gri/12",
		" jür  brul ": "gri/1",
		"ada":         "grid12/1 grid12/2 grid12/12",
		"puzzles 12":  "gri/12",
		"12":          "gri/12 grid12/2 grid12/12",
		"gri/12":      "gri/12",
		"GR/12":       "gri/12 grid12/12",
		"gri/":        "gri/1 gri/12 gri/112",
		"1/2":         "grid12/1",
		"склад":       "grid12/2",
		"箱":           "grid12/12",
		"bob creme":   "",
		"gri/0":       "",
	} {
		var found []string
		search := levels.NewSearch(text, packs)
		for _, pack := range packs {
			search.Enter(pack)
			for _, level := range pack.Levels {
				if search.Matches(&level) {
					found = append(found, level.ID.String())
				}
			}
		}
		if got := strings.Join(found, " "); got != want {
			t.Errorf("%q finds %q, want %q", text, got, want)
		}
	}
}
