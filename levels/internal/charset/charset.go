// Package charset tells the encoding of a text file from its bytes, and maps
// places in the decoded text back to the file.
package charset

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// Charset is an encoding of text.
type Charset uint8

// The encodings in which level files are found.
const (
	UTF8 Charset = iota
	UTF16LE
	UTF16BE
	Windows1252
	GBK
)

// Detect returns the encoding of a file and the length of its byte-order mark.
func Detect(data []byte) (c Charset, mark int) {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return UTF8, 3
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return UTF16LE, 2
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return UTF16BE, 2
	case mostlyZero(data, 1):
		return UTF16LE, 0
	case mostlyZero(data, 0):
		return UTF16BE, 0
	case mostlyUTF8(data):
		return UTF8, 0
	case looksChinese(data):
		return GBK, 0
	default:
		return Windows1252, 0
	}
}

// mostlyZero looks at every other byte: boards are ASCII, so in UTF-16 those
// are zero.
func mostlyZero(data []byte, first int) bool {
	zeros := 0
	for i := first; i < len(data); i += 2 {
		if data[i] == 0 {
			zeros++
		}
	}
	return zeros*3 > len(data)
}

// mostlyUTF8 lets a few stray bytes pass, so that they do not garble the rest.
func mostlyUTF8(data []byte) bool {
	good, bad := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			good++
		} else if r == utf8.RuneError {
			bad++
		}
		data = data[size:]
	}
	return good >= 3*bad
}

// looksChinese tells GBK from Windows-1252, in which an accented letter and the
// letter after it are often valid GBK too. Common Chinese characters have two
// high bytes, and seldom stand alone in the middle of a Latin word.
func looksChinese(data []byte) bool {
	at := func(i int) byte {
		if i < 0 || i >= len(data) {
			return 0
		}
		return data[i]
	}
	isLetter := func(i int) bool { return at(i)|0x20 >= 'a' && at(i)|0x20 <= 'z' }
	chinese, latin := 0, 0
	for i := 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		trail := at(i + 1)
		if data[i] == 0x80 || data[i] == 0xff || trail < 0x40 || trail == 0x7f || trail == 0xff {
			return false
		}
		alone := at(i-1) < utf8.RuneSelf && at(i+2) < utf8.RuneSelf
		if trail < utf8.RuneSelf || alone && (isLetter(i-1) || isLetter(i+2)) {
			latin++
		} else {
			chinese++
		}
		i++
	}
	return chinese > latin
}

// Decode returns data as UTF-8. What cannot be decoded becomes U+FFFD, except
// that UTF-8 is passed on as it is.
func (c Charset) Decode(data []byte) string {
	// These decoders replace bad input; they have no errors to return.
	switch c {
	case UTF16LE:
		return decodeUTF16(data, binary.LittleEndian)
	case UTF16BE:
		return decodeUTF16(data, binary.BigEndian)
	case Windows1252:
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	case GBK:
		data, _ = simplifiedchinese.GBK.NewDecoder().Bytes(data)
	}
	return string(data)
}

// decodeUTF16 makes one U+FFFD of each bad code unit, which Size relies on.
func decodeUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// Size returns the number of bytes from which Decode made text.
func (c Charset) Size(text string) int {
	if c == UTF8 {
		return len(text)
	}
	size := 0
	for _, r := range text {
		switch {
		case c == UTF16LE || c == UTF16BE:
			size += 2 * utf16.RuneLen(r)
		case c == GBK && r >= utf8.RuneSelf:
			size += 2
		default:
			size++
		}
	}
	return size
}
