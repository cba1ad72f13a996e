package webhook

import (
	"encoding/json"
	"strings"
	"unicode"
)

// maxText is in characters. Discord takes 2,000, and may count an emoji as two.
const maxText = 1000

// suppressEmbeds is one of Discord's message flags.
const suppressEmbeds = 1 << 2

// lookAlikes stand in for what Discord or Slack read as markup or a mention.
var lookAlikes = map[rune]rune{
	'@': '＠', '#': '＃', '*': '∗', '~': '∼', '`': 'ˋ', '|': '¦', '\\': '∖',
	'<': '‹', '>': '›', '[': '(', ']': ')',
}

// payload has the fields of both services, each of which passes over the other's.
func payload(text string) []byte {
	text = plain(text)
	body, _ := json.Marshal(map[string]any{ //nolint:errchkjson // these types cannot fail
		"content": text, "allowed_mentions": map[string]any{"parse": []string{}}, "flags": suppressEmbeds,

		"text": strings.ReplaceAll(text, "&", "&amp;"), "mrkdwn": false, "unfurl_links": false, "unfurl_media": false,
	})
	return body
}

// plain leaves no markup in a text, nor anything that would be made a link: both services do that unasked.
func plain(text string) string {
	runes := []rune(" " + text + " ")
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	var out []rune
	for i := 1; i < len(runes)-1; i++ {
		before, r, after := runes[i-1], runes[i], runes[i+1]
		switch {
		case lookAlikes[r] != 0:
			out = append(out, lookAlikes[r])
		case r == '_' && (!inWord(before) || !inWord(after)):
			out = append(out, '＿')
		case strings.ContainsRune(".。．｡:", r) && !unicode.IsSpace(after) && !isDecimalPoint(runes, i):
			out = append(out, r, ' ')
		default:
			out = append(out, r)
		}
	}
	if len(out) > maxText {
		out = append(out[:maxText-1], '…')
	}
	return string(out)
}

// isDecimalPoint reports whether the dot at an index is in a number such as 12.5, which ends its word.
func isDecimalPoint(runes []rune, at int) bool {
	end := at + 1
	for unicode.IsDigit(runes[end]) {
		end++
	}
	return runes[at] == '.' && unicode.IsDigit(runes[at-1]) && unicode.IsSpace(runes[end])
}
