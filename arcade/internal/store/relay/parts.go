package relay

import (
	"strconv"
	"strings"
)

// partSize leaves room for a header in the 7,999 bytes that a payload may have.
const partSize = 7900

// split cuts a message into payloads of the form "2/5 text". The numbers also
// keep PostgreSQL from folding equal payloads into one.
func split(message string) []string {
	payloads := make([]string, max((len(message)+partSize-1)/partSize, 1))
	for i := range payloads {
		text := message[i*partSize : min((i+1)*partSize, len(message))]
		payloads[i] = strconv.Itoa(i+1) + "/" + strconv.Itoa(len(payloads)) + " " + text
	}
	return payloads
}

// joiner puts a message together again. PostgreSQL delivers the notifications
// of one transaction together and in order, so it needs only one buffer.
type joiner struct{ parts []string }

func (j *joiner) add(payload string) (message string, complete bool) {
	header, text, _ := strings.Cut(payload, " ")
	number, count, _ := strings.Cut(header, "/")
	if number == "1" {
		j.parts = nil
	}
	if number != strconv.Itoa(len(j.parts)+1) {
		j.parts = nil
		return "", false
	}
	j.parts = append(j.parts, text)
	if number != count {
		return "", false
	}
	message, j.parts = strings.Join(j.parts, ""), nil
	return message, true
}
