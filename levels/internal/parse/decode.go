package parse

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

var (
	utf8Text  = Encoding{"utf-8", unicode.UTF8}
	utf16Text = Encoding{"utf-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}

	xmlDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)
)

// encodingOf returns the encoding that a file states, or else the given one.
func encodingOf(data []byte, given Encoding) Encoding {
	if bytes.HasPrefix(data, []byte("\xef\xbb\xbf")) {
		return utf8Text
	}
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		return utf16Text
	}
	// Programs declare UTF-8 or UTF-16 whatever they go on to write, so those do not overrule the caller.
	var declared Encoding
	match := xmlDeclaration.FindSubmatch(data)
	if match != nil && declared.UnmarshalText(match[1]) == nil && !strings.HasPrefix(declared.name, "utf-") {
		return declared
	}
	return cmp.Or(given, utf8Text)
}

// decode returns data as UTF-8, with U+FFFD for what cannot be decoded.
func (e Encoding) decode(data []byte) string {
	text, _ := e.codec.NewDecoder().Bytes(data) // decoders replace bad input, and do not fail
	return string(text)
}

// warning says where text, decoded from data, shows that e may be the wrong encoding.
func (e Encoding) warning(data []byte, text string) *Fault {
	zero, damage := strings.IndexByte(text, 0), strings.IndexRune(text, utf8.RuneError)
	switch {
	case zero >= 0 && strings.Trim(text[zero:], "\x00") != "":
		return faultAt(lineOf(text, zero), "this line has zero bytes; if the file is UTF-16, add --encoding utf-16le")
	case text == string(data):
		return nil
	case damage >= 0:
		return faultAt(lineOf(text, damage), "this is the first line with bytes that are not %s, "+
			"whose letters are lost; name the file's encoding with --encoding, such as latin1 or gbk",
			strings.ToUpper(e.name))
	case utf8.Valid(data) && bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf }):
		return faultAt(1, "the file is read as %s, by --encoding or its XML declaration, but it looks like UTF-8",
			e.name)
	default:
		return nil
	}
}

func lineOf(text string, offset int) int {
	c := startOf(text)
	for c.end < offset {
		c = c.next()
	}
	return c.number
}
