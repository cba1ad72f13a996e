package levels

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Problem is something that a host should know about a level file.
type Problem struct {
	Path string
	// Line is zero if the problem is with the whole file.
	Line    int
	Message string
	// Warning is set if nothing was refused, but something was assumed or lost.
	Warning bool
}

// String returns "path:line: message", without the line if there is none.
func (p Problem) String() string {
	path := p.Path
	if !utf8.ValidString(path) || strings.ContainsFunc(path, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		path = strconv.Quote(path)
	}
	if p.Line == 0 {
		return path + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", path, p.Line, p.Message)
}
