package command

import (
	"regexp"
	"slices"
	"strings"
)

// The player's shell has already taken off one layer of quotes, so a quote that
// arrives here is usually part of the text, as in "Ada's trap". Quotes group
// words only if they open at the start of a word and close at the end of one.

// word is an argument, and how it was typed.
type word struct{ value, typed string }

// wordPattern captures a flag's name, and then the text in single or in double
// quotes. A single quote within single quotes can be written as shells do.
var wordPattern = regexp.MustCompile(`(?s)(--[\w-]+=)?(?:'((?:'\\''|'"'"'|.)*?)'|"((?:\\"|.)*?)")(?:\s|$)|\S+`)

var unescape = strings.NewReplacer(`'\''`, `'`, `'"'"'`, `'`, `\'`, `'`, `\"`, `"`)

func splitWords(line string) []word {
	var words []word
	for _, match := range wordPattern.FindAllStringSubmatchIndex(line, -1) {
		typed := strings.TrimSpace(line[match[0]:match[1]])
		value := typed
		if start, end := max(match[4], match[6]), max(match[5], match[7]); start >= 0 {
			value = line[match[0]:start-1] + line[start:end]
		}
		words = append(words, word{unescape.Replace(value), typed})
	}
	return keepTitle(joinReason(words))
}

// joinReason makes one word of the reason in "admin kick NAME --reason too loud".
func joinReason(words []word) []word {
	isFlag := func(w word) bool { return strings.HasPrefix(w.typed, "--") }
	flag := slices.IndexFunc(words, func(w word) bool {
		return w.typed == "--reason" || strings.HasPrefix(w.typed, "--reason=")
	})
	const name = 2 // if it comes later, it cannot be told from the reason
	if flag <= name || isFlag(words[name]) {
		return words
	}
	start := flag
	if words[flag].typed == "--reason" {
		start++
	}
	end := flag + 1
	for end < len(words) && !isFlag(words[end]) {
		end++
	}
	if end-start < 2 {
		return words
	}
	text := joinTyped(words[start:end])
	return slices.Replace(words, start, end, word{text, text})
}

func joinTyped(words []word) string {
	typed := make([]string, len(words))
	for i, w := range words {
		typed[i] = w.typed
	}
	return strings.Join(typed, " ")
}

func valuesOf(words []word) []string {
	values := make([]string, len(words))
	for i, w := range words {
		values[i] = w.value
	}
	return values
}

// text returns a command's free text, such as a title. Quotes round all of it
// are taken off; those round a part of it are kept.
func (env *Env) text(values []string) string {
	if len(values) == 1 {
		return values[0]
	}
	var found []word
	for _, w := range env.words {
		if len(found) < len(values) && w.value == values[len(found)] {
			found = append(found, w)
		}
	}
	return joinTyped(found)
}
