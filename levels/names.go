package levels

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	decimal        = "0123456789"
	punctuation    = "-_."
	nameCharacters = "abcdefghijklmnopqrstuvwxyz" + decimal + punctuation
	maxNameLength  = 40
)

// stem returns the name of a file without its folder and its extension.
func stem(path string) string {
	base := filepath.Base(path)
	return cmp.Or(strings.TrimSuffix(base, filepath.Ext(base)), base)
}

// seriesOf returns what the names of numbered files have in common: gri for
// gri0012, microban01 for microban01_0003.
func seriesOf(stem string) string {
	return strings.TrimRight(strings.TrimRight(stem, decimal+"()"), punctuation+" #")
}

// packName makes a name that needs no quoting in a shell and cannot be taken
// for a flag.
func packName(text string) string {
	var name []byte
	for _, r := range norm.NFKD.String(strings.ToLower(text)) {
		r = unicode.ToLower(r)
		switch {
		case strings.ContainsRune(nameCharacters, r):
			name = append(name, byte(r))
		case unicode.Is(unicode.Mn, r) || r == '\'':
		case len(name) > 0 && name[len(name)-1] != '-':
			name = append(name, '-')
		}
	}
	return cmp.Or(strings.Trim(string(name[:min(len(name), maxNameLength)]), punctuation), "pack")
}

// reserved reports whether a name is kept for levels that come from elsewhere.
func reserved(name string) bool {
	return name == "community" || name == "draft" || strings.HasPrefix(name, "random-") || strings.HasPrefix(name, "daily-")
}

// CheckPackName says why a text cannot name a pack, whatever other packs there are.
func CheckPackName(name string) error {
	switch {
	case packName(name) != name:
		return fmt.Errorf("a pack's name is up to %d of a to z, 0 to 9 and, between them, - _ or a dot; try %s",
			maxNameLength, packName(name))
	case reserved(name):
		return fmt.Errorf("the pack name %s is reserved", name)
	default:
		return nil
	}
}

// freeName returns the first of name-2, name-3 and so on that is not taken. A
// name that would stay reserved gets a prefix instead.
func freeName(name string, taken map[string]bool) string {
	if reserved(name + "-2") {
		name = "local-" + name
	}
	free := name
	for n := 2; taken[free] || reserved(free); n++ {
		free = name + "-" + strconv.Itoa(n)
	}
	return free
}

// compareNatural orders names as people do: level2 before level10.
func compareNatural(a, b string) int {
	x, y := strings.ToLower(a), strings.ToLower(b)
	for x != "" && y != "" {
		restX, restY := strings.TrimLeft(x, decimal), strings.TrimLeft(y, decimal)
		order := cmp.Compare(x[0], y[0])
		if len(restX) < len(x) && len(restY) < len(y) {
			m, n := strings.TrimLeft(x[:len(x)-len(restX)], "0"), strings.TrimLeft(y[:len(y)-len(restY)], "0")
			order = cmp.Or(cmp.Compare(len(m), len(n)), cmp.Compare(m, n))
		} else {
			restX, restY = x[1:], y[1:]
		}
		if order != 0 {
			return order
		}
		x, y = restX, restY
	}
	return cmp.Or(cmp.Compare(x, y), cmp.Compare(a, b))
}
