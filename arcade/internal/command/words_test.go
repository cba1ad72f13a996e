package command

import (
	"slices"
	"testing"
)

func TestSplitWords(t *testing.T) {
	for line, want := range map[string][]string{
		" ":                                        {},
		"upload Ada's trap":                        {"upload", "Ada's", "trap"},
		`'top' "classic/1" --limit '3' ''`:         {"top", "classic/1", "--limit", "3", ""},
		"admin kick eve --reason 'too loud'":       {"admin", "kick", "eve", "--reason", "too loud"},
		"admin kick eve --reason='it's loud'":      {"admin", "kick", "eve", "--reason=it's loud"},
		"admin kick --reason spam eve":             {"admin", "kick", "--reason", "spam", "eve"},
		"admin ban eve --reason don't go --for 1d": {"admin", "ban", "eve", "--reason", "don't go", "--for", "1d"},
		"admin ban eve --reason=too loud":          {"admin", "ban", "eve", "--reason=too loud"},
		"admin ban eve --reason":                   {"admin", "ban", "eve", "--reason"},
	} {
		if got := valuesOf(splitWords(line)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestTextArrivesAsTyped(t *testing.T) {
	texts := map[string]string{
		"'Mouse trap'": "Mouse trap", `"Ada's trap"`: "Ada's trap", "'We're back'": "We're back",
		`'Ada'\''s trap'`: "Ada's trap", `'Ada'"'"'s trap'`: "Ada's trap", `"the \"big\" one"`: `the "big" one`,
	}
	for _, text := range []string{
		"Ann's and Bob's shed", "We're back, it's fixed", "Rock 'n' roll", "'Tis the players' day",
		`Try "Long push" now`,
		`a 5" box`, "'90s", "Room #3", `C:\levels`, "Café 小屋",
	} {
		texts[text] = text
	}
	for typed, want := range texts {
		env := &Env{words: splitWords("upload " + typed + " --draft")}
		if got := env.text(valuesOf(env.words[1 : len(env.words)-1])); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}
