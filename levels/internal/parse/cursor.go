package parse

import "strings"

// cursor is a line of a text. It is a value, so looking ahead is copying it.
type cursor struct {
	source     string
	number     int    // from 1
	start, end int    // in source, without the line end
	text       string // without mail quoting, trailing space and a remark beside a row or a route
}

// oddSpaces undoes what forums and word processors make of spaces, and drops
// the marks left by joining files and by DOS editors.
var oddSpaces = strings.NewReplacer("\u00a0", " ", "\u2007", " ", "\u202f", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "", "\x1a", "", "\f", "", "\x00", "")

func startOf(source string) cursor { return lineAt(source, 0, 1) }

func lineAt(source string, start, number int) cursor {
	end, plain := start, true
	for ; end < len(source) && source[end] != '\n' && source[end] != '\r'; end++ {
		plain = plain && source[end] >= ' ' && source[end] <= '~'
	}
	end = start + seamIn(source[start:end])
	text := source[start:end]
	if !plain {
		text = oddSpaces.Replace(withoutEscapes(text))
	}
	// The space after a quote mark stays, as indentation.
	margin := len(text) - len(strings.TrimLeft(text, "> \t"))
	text = text[strings.LastIndexByte(text[:margin], '>')+1:]
	row, _, remarked := strings.Cut(text, ";")
	if remarked && (strings.Count(row, "#") > 1 && only(row, tileCharacters+mazePlain) || isRouteBeforeRemark(row)) {
		text = row
	}
	return cursor{source, number, start, end, strings.TrimRight(text, " \t")}
}

// done reports whether the cursor is past the last line.
func (c cursor) done() bool { return c.start == len(c.source) }

func (c cursor) blank() bool { return c.text == "" && !c.done() }

func (c cursor) next() cursor {
	start := c.end
	switch rest := c.source[start:]; {
	case strings.HasPrefix(rest, "\r\r\n"): // CRLF, converted to CRLF once more
		start += 3
	case strings.HasPrefix(rest, "\r\n"):
		start += 2
	case strings.HasPrefix(rest, "\r"), strings.HasPrefix(rest, "\n"):
		start++
	case rest != "": // a seam
		return lineAt(c.source, start, c.number)
	}
	return lineAt(c.source, start, c.number+1)
}

// skipBlanks returns the first line from c on that is not blank.
func (c cursor) skipBlanks() cursor {
	for c.blank() {
		c = c.next()
	}
	return c
}

// only reports whether every character of text is one of set.
func only(text, set string) bool { return strings.TrimLeft(text, set) == "" }
