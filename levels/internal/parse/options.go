package parse

import (
	"fmt"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// Options settle what a file leaves open, and bound the work of reading it.
type Options struct {
	// Encoding is that of text that does not declare its own. The default is UTF-8.
	Encoding Encoding
	// Walls is the digit for a wall in a matrix. By default the maze's shape tells.
	Walls Digit
	// MaxMoves is the length of the longest saved route, if less than games.MaxMoves.
	MaxMoves int
	// Only is the number of the one level to build. Those before it and one
	// after it are just counted, so that a file unpacks to one board and a few routes.
	Only int
	// KeepPacked gives each record all its Saved routes, in place of the one Route.
	KeepPacked bool
}

// Encoding is an encoding of text. The zero value is none in particular.
type Encoding struct {
	name  string
	codec encoding.Encoding
}

// UnmarshalText takes any label of the WHATWG Encoding Standard.
func (e *Encoding) UnmarshalText(label []byte) error {
	if len(label) == 0 {
		*e = Encoding{}
		return nil
	}
	codec, err := htmlindex.Get(string(label))
	if err != nil || codec == encoding.Replacement {
		return fmt.Errorf("%q is not a known encoding, such as latin1, windows-1251, gbk or shift_jis", label)
	}
	name, err := htmlindex.Name(codec)
	*e = Encoding{name, codec}
	return err
}

// String returns a label that UnmarshalText takes.
func (e Encoding) String() string { return e.name }

// Digit is "0" or "1", or empty for neither.
type Digit string

// UnmarshalText refuses any other text.
func (d *Digit) UnmarshalText(text []byte) error {
	if len(text) > 0 && !isBit(string(text)) {
		return fmt.Errorf("the digit for a wall is 0 or 1, not %q", text)
	}
	*d = Digit(text)
	return nil
}

func (d Digit) other() Digit {
	if d == "0" {
		return "1"
	}
	return "0"
}
