// Package runlength expands the counts and groups of packed boards and routes:
// 3r is rrr, and 2(d2l) is dlldll.
package runlength

import (
	"errors"
	"fmt"
)

// MaxDepth is how deep groups can nest.
const MaxDepth = 16

// The errors of well-formed text that is past a limit.
var (
	ErrTooLong = errors.New("the text expands past its limit")
	ErrTooDeep = fmt.Errorf("groups are nested more than %d deep, which is the limit", MaxDepth)
)

// PastLimit reports whether err is about a limit rather than about syntax.
func PastLimit(err error) bool { return errors.Is(err, ErrTooLong) || errors.Is(err, ErrTooDeep) }

// Measure checks text and returns the length of its expansion, without making it.
func Measure(text string, limit int) (int, error) {
	return walk(text, limit, nil)
}

// Expand returns the expansion of text, which is at most limit bytes long.
func Expand(text string, limit int) (string, error) {
	size, err := Measure(text, limit)
	if err != nil {
		return "", err
	}
	out := make([]byte, size)
	_, err = walk(text, limit, out)
	return string(out), err
}

// run is a character or a group: where its expansion starts, and how often it
// repeats.
type run struct{ start, count int64 }

// walk returns the length of the expansion, and writes it to out unless that is nil.
func walk(text string, limit int, out []byte) (int, error) {
	var open []run
	var size int64
	for text != "" {
		count, digits := leadingCount(text, limit)
		text = text[digits:]
		current := run{size, count}
		switch {
		case digits > 0 && (text == "" || text[0] == ')'):
			return 0, errors.New("a count has nothing after it to repeat")
		case count == 0:
			return 0, errors.New("a count is zero")
		case text[0] == '(' && len(open) == MaxDepth:
			return 0, ErrTooDeep
		case text[0] == '(':
			open, text = append(open, current), text[1:]
			continue
		case text[0] == ')' && len(open) == 0:
			return 0, errors.New("a bracket is closed that was never opened")
		case text[0] == ')':
			current, open = open[len(open)-1], open[:len(open)-1]
		default:
			if out != nil {
				out[size] = text[0]
			}
			size++
		}
		text = text[1:]
		end := current.start + (size-current.start)*current.count
		if end > int64(limit) {
			return 0, ErrTooLong
		}
		for out != nil && size < end {
			size += int64(copy(out[size:end], out[current.start:size]))
		}
		size = end
	}
	if len(open) > 0 {
		return 0, errors.New("a bracket is never closed")
	}
	return int(size), nil
}

// leadingCount reads the count at the start of text, which is 1 if there is
// none. It stops growing just past the limit, so that it cannot overflow.
func leadingCount(text string, limit int) (count int64, digits int) {
	for ; digits < len(text) && text[digits] >= '0' && text[digits] <= '9'; digits++ {
		count = min(count*10+int64(text[digits]-'0'), int64(limit)+1)
	}
	if digits == 0 {
		return 1, 0
	}
	return count, digits
}
