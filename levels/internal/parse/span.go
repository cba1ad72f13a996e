package parse

import (
	"errors"
	"io"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels/internal/charset"
)

type form uint8

const (
	textForm form = iota
	slcForm
	binaryForm
)

// Span is where a board lies in its file, with what it takes to read it alone.
type Span struct {
	offset, size int
	limit        time.Duration // from a Time line, which lies outside the span
	charset      charset.Charset
	form         form
}

// Read reads the board again. If the file has changed, that may be another board.
func (span Span) Read(file io.ReaderAt) (games.Level, error) {
	data := make([]byte, span.size)
	if _, err := io.ReadFull(io.NewSectionReader(file, int64(span.offset), int64(span.size)), data); err != nil {
		return nil, err
	}
	var level games.Level
	var err error
	s := &scanner{visit: func(r Record) { level = r.Level }, budget: budgetFor(len(data))}
	s.places.text = span.charset.Decode(data)
	switch span.form {
	case binaryForm:
		err = s.scan(data)
	case slcForm:
		err = s.scanSLC(s.places.text)
	case textForm:
		if found, _ := boardAt(startOf(s.places.text)); found != nil {
			level, _ = found.build(span.limit, &s.budget)
		}
	}
	if err == nil && level == nil {
		err = errors.New("the board is no longer in its place")
	}
	return level, err
}

// locator turns ranges of decoded text, asked for in order, into spans.
type locator struct {
	text                   string
	charset                charset.Charset
	textOffset, fileOffset int
}

func (l *locator) span(start, end int, f form) Span {
	l.fileOffset += l.charset.Size(l.text[l.textOffset:start])
	l.textOffset = start
	return Span{offset: l.fileOffset, size: l.charset.Size(l.text[start:end]), charset: l.charset, form: f}
}
