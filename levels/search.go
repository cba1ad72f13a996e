package levels

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Search tells which levels have all the words of a text, whatever their case and accents. It takes the packs in
// turn, and allocates nothing for a level.
type Search struct {
	terms []term
	// folded is scratch room, and author the last one that the terms were tried on.
	folded []byte
	author string
}

// term is a word of a search.
type term struct {
	word []byte
	// A word may be a level's name, PACK/N, or either half of one. The pack is the start of a name, unless exact.
	isName, exact bool
	pack          string
	number        int

	// What is known of the present pack and author.
	inPack, namesPack, inAuthor bool
}

// NewSearch prepares to look for a text in some packs.
func NewSearch(text string, packs []Pack) *Search {
	s := &Search{}
	for word := range strings.FieldsSeq(string(fold(nil, text))) {
		pack, digits, slashed := strings.Cut(word, "/")
		if !slashed {
			pack, digits = "", strings.TrimPrefix(word, "#")
		}
		number, err := strconv.Atoi(digits)
		s.terms = append(s.terms, term{
			word: []byte(word), pack: pack, number: number, isName: number > 0 && err == nil || slashed && digits == "",
			exact: slices.ContainsFunc(packs, func(p Pack) bool { return p.Name == pack }),
		})
	}
	return s
}

// Enter says which pack the next levels are in.
func (s *Search) Enter(pack Pack) {
	s.folded = fold(s.folded[:0], pack.Name+" "+pack.Title+" "+pack.Author)
	for i := range s.terms {
		t := &s.terms[i]
		t.inPack = !t.isName && bytes.Contains(s.folded, t.word)
		t.namesPack = t.isName && (pack.Name == t.pack || !t.exact && strings.HasPrefix(pack.Name, t.pack))
	}
}

// Matches reports whether a level has all the words.
func (s *Search) Matches(level *Info) bool {
	if level.Author != s.author {
		s.author, s.folded = level.Author, fold(s.folded[:0], level.Author)
		for i := range s.terms {
			s.terms[i].inAuthor = bytes.Contains(s.folded, s.terms[i].word)
		}
	}
	folded := false
	for i := range s.terms {
		t := &s.terms[i]
		if t.inPack || t.inAuthor || t.namesPack && (t.number == 0 || t.number == level.ID.Number) {
			continue
		}
		if !folded {
			s.folded, folded = fold(append(fold(s.folded[:0], level.Title), ' '), level.Publisher), true
		}
		// The 12 in the title of level 112 is not what a number asks for.
		if !bytes.Contains(s.folded, t.word) || t.isName && level.OwnTitle() == "" {
			return false
		}
	}
	return true
}

// fold appends text in lower case and without accents.
func fold(to []byte, text string) []byte {
	for i, r := range text {
		if r >= utf8.RuneSelf {
			if parts := norm.NFD.PropertiesString(text[i:]).Decomposition(); parts != nil {
				r, _ = utf8.DecodeRune(parts)
			}
			if unicode.Is(unicode.Mn, r) {
				continue
			}
		}
		to = utf8.AppendRune(to, unicode.ToLower(r))
	}
	return to
}
