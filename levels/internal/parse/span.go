package parse

import (
	"errors"
	"io"

	"golang.org/x/text/encoding"

	"ssh-arcade/games"
)

type form uint8

const (
	textForm form = iota
	slcForm
	binaryForm
)

// source is how the spans of one file are read.
type source struct {
	form  form
	walls Digit
	// codec is nil if decoding changes nothing, so that offsets are the file's own.
	codec encoding.Encoding
}

// Span is where a board lies in its file's text, with what it takes to read it alone.
type Span struct {
	offset, size int
	settings     settings // from lines outside the span
	source       *source
}

func (s *scanner) span(start, end int) Span {
	return Span{offset: start, size: end - start, source: s.source}
}

// Read reads the board again. If the file has changed, that may be another board.
func (span Span) Read(file io.ReaderAt) (games.Level, error) {
	data, err := span.bytes(file)
	if err != nil {
		return nil, err
	}
	var level games.Level
	s := newScanner(len(data), Options{Walls: span.source.walls}, func(r Record) { level = r.Level })
	switch span.source.form {
	case binaryForm:
		err = s.scan(data)
	case slcForm:
		err = s.scanSLC(string(data))
	case textForm:
		if found, _ := boardAt(startOf(string(data))); found != nil {
			level, _ = found.build(s.builder(span.settings))
		}
	}
	if err == nil && level == nil {
		err = errors.New("the board is no longer in its place")
	}
	return level, err
}

func (span Span) bytes(file io.ReaderAt) ([]byte, error) {
	var text io.Reader = io.NewSectionReader(file, int64(span.offset), int64(span.size))
	if codec := span.source.codec; codec != nil {
		text = codec.NewDecoder().Reader(io.NewSectionReader(file, 0, MaxFileSize))
		if _, err := io.CopyN(io.Discard, text, int64(span.offset)); err != nil {
			return nil, err
		}
	}
	data := make([]byte, span.size)
	_, err := io.ReadFull(text, data)
	return data, err
}
