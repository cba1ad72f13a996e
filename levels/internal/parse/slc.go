package parse

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"ssh-arcade/games/grid"
)

func isSLC(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, "\ufeff \t\r\n"), "<") &&
		(strings.Contains(text, "<SokobanLevels") || strings.Contains(text, "<LevelCollection"))
}

// slcReader follows the elements of an SLC file.
type slcReader struct {
	*scanner
	line    cursor          // the line of the token being read
	content strings.Builder // the text of the element being read
	level   *slcLevel       // nil between levels
}

type slcLevel struct {
	record Record
	start  int
	rows   []row
	height int
}

func (s *scanner) scanSLC(text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// Hand-edited files have bare ampersands and HTML entities in their titles.
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	// The text is decoded already, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	r := &slcReader{scanner: s, line: startOf(text)}
	for {
		start := int(decoder.InputOffset())
		for r.line.end < start {
			r.line = r.line.next()
		}
		// Raw tokens keep no stack of open elements for deep nesting to fill.
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && r.level == nil &&
			(s.header.Count == 0 || !isSLC(text) || strings.Contains(text, "</LevelCollection")) {
			return nil
		}
		if err != nil {
			return r.broken(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			err = r.open(token, start)
		case xml.CharData:
			r.content.Write(token)
		case xml.EndElement:
			err = r.finish(token.Name.Local, int(decoder.InputOffset()))
		}
		if err != nil {
			return err
		}
	}
}

func (r *slcReader) open(element xml.StartElement, start int) error {
	r.content.Reset()
	switch element.Name.Local {
	case "LevelCollection":
		r.author = attribute(element, "Copyright")
		r.header.Author = cmp.Or(r.header.Author, r.author)
	case "Level":
		if r.level != nil {
			r.level.record.Fault = faultAt(r.level.record.Line, "the Level element is never closed")
			if err := r.emit(r.level.record); err != nil {
				return err
			}
		}
		record := Record{Line: r.line.number, Title: attribute(element, "Id"), Author: attribute(element, "Copyright")}
		r.level = &slcLevel{record: record, start: start}
	}
	return nil
}

func (r *slcReader) finish(name string, end int) error {
	content := r.content.String()
	r.content.Reset()
	level := r.level
	switch {
	case level == nil && name == "Title":
		r.header.Title = content
	case level == nil && name == "Description":
		r.header.About, _, _ = strings.Cut(strings.TrimSpace(content), "\n")
	case level != nil && name == "L":
		level.height++
		if level.height <= grid.MaxSide {
			level.rows = append(level.rows, row{r.line.number, strings.TrimRight(oddSpaces.Replace(content), " \t\r\n")})
		}
	case level != nil && name == "Level":
		r.level = nil
		record := level.record
		record.Span = r.span(level.start, end)
		switch {
		case level.height == 0:
			record.Fault = faultAt(record.Line, "the level has no rows (L elements)")
		case level.height > grid.MaxSide:
			record.Fault = tooTall(record.Line, level.height)
		case r.wanted():
			b := r.builder(settings{})
			record.Level, record.Fault = b.buildRows(level.rows, size{})
			record.Assumed = b.assumed
		}
		return r.emit(record)
	}
	return nil
}

// broken keeps the levels before a break in the XML, and reports the break in
// the place of the next one.
func (r *slcReader) broken(err error) error {
	cause := "the file is cut short"
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok && !strings.Contains(syntax.Msg, "EOF") {
		cause = CleanText(syntax.Msg)
	} else if !ok && !errors.Is(err, io.EOF) {
		cause = CleanText(err.Error())
	}
	if r.header.Count == 0 {
		return fmt.Errorf("the XML is broken at line %d: %s", r.line.number, cause)
	}
	return r.emit(Record{Line: r.line.number, Fault: faultAt(r.line.number, "the XML is broken from here on: %s", cause)})
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return a.Value
		}
	}
	return ""
}
