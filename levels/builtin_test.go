package levels

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
)

func TestAHeadingMarksAParAsOnlyTheBestKnown(t *testing.T) {
	const board = "#####\n#@$.#\n#   #\n#####\n"
	text := "Title: Three\n\n" +
		board + "Title: A\n\nSolution\nR\n\n" +
		board + "Title: B\n\n" + BestKnownHeading + "\nduR\n\n" +
		board + "Title: C\n\nSolution\nR\n"
	s, err := parseBuiltIn("three", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, info := range s.Levels {
		got = append(got, fmt.Sprint(info.Title, " ", info.Par, info.ParProved))
	}
	if want := []string{"A 1 true", "B 3 false", "C 1 true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Scores are stored under keys, and players know levels by their numbers.
func TestReleasedPacksKeepTheirKeysAndProvedPars(t *testing.T) {
	for name, want := range map[string]string{
		"cellar":     "1f30f7de0eb0a2d2",
		"classic":    "e66f787f1affd160",
		"coldstore":  "45f1151d0fc7f3a3",
		"dairy":      "0c236aa9ccbc98d3",
		"dockside":   "01061b9564bab008",
		"hedgerow":   "bf40cfc30f284994",
		"maze":       "63b08e73463690c1",
		"midnight":   "c757ecb6821e46f4",
		"nightshift": "3addec979225e938",
		"stockroom":  "125925edc4f4807c",
		"tomcat":     "474593508bccdaf4",
		"tutorial":   "71f3975545d0dfa9",
	} {
		s, err := readBuiltIn(name)
		if err != nil {
			t.Fatal(err)
		}
		sum := sha256.New()
		for _, info := range s.Levels {
			sum.Write(fmt.Appendln(nil, info.ID, info.Key, info.Par))
			if !info.ParProved {
				t.Errorf("the par of %s is not proved", info.ID)
			}
		}
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want {
			t.Errorf("%s has the digest %s, want %s", name, got, want)
		}
	}
}
