package webhook

import (
	"encoding/json"
	"maps"
	"regexp"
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

// A form gives the fields in which one service takes a plain text.
type form func(text string) map[string]any

func discordForm(text string) map[string]any {
	return map[string]any{
		"content": text, "allowed_mentions": map[string]any{"parse": []string{}}, "flags": suppressEmbeds,
	}
}

func slackForm(text string) map[string]any {
	return map[string]any{
		"text": strings.ReplaceAll(text, "&", "&amp;"), "mrkdwn": false, "unfurl_links": false, "unfurl_media": false,
	}
}

// bothForms is for a relay, or another service that speaks like one of the two.
func bothForms(text string) map[string]any {
	fields := discordForm(text)
	maps.Copy(fields, slackForm(text))
	return fields
}

// The paths of the two services' webhooks. Discord also takes Slack's form, at its own path with /slack added.
var (
	slackPath   = regexp.MustCompile(`^/services/|/slack/?$`)
	discordPath = regexp.MustCompile(`^/api(/v\d+)?/webhooks/`)
)

// formFor goes by the path, which a service keeps at all its hosts. Neither promises to pass over the other's fields.
func formFor(path string) form {
	switch {
	case slackPath.MatchString(path):
		return slackForm
	case discordPath.MatchString(path):
		return discordForm
	default:
		return bothForms
	}
}

func (f form) payload(text string) []byte {
	body, _ := json.Marshal(f(plain(text))) //nolint:errchkjson // these types cannot fail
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
