package player

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The length of a name.
const (
	minNameLength = 2
	MaxNameLength = 16
)

// ErrNameTaken marks a name that is, or looks like, somebody else's.
var ErrNameTaken = errors.New("name is taken")

// lookAlikes folds the ASCII characters that pass for each other in common fonts.
var lookAlikes = [...]*strings.Replacer{
	strings.NewReplacer("-", "", "_", "", "0", "o", "1", "l", "i", "l"),
	strings.NewReplacer("m", "rn", "w", "vv"),
}

// reserved names would pass for the arcade itself, or for a label on a board.
var reserved = []string{"admin", "administrator", "arcade", "ssharcade", "ghost", "guest", "root", "system", "you"}

// Skeleton is the form in which names are compared: equal for names that differ
// only in case, separators or look-alike characters.
func Skeleton(name string) string {
	name = strings.ToLower(name)
	for _, fold := range lookAlikes {
		name = fold.Replace(name)
	}
	return name
}

// checkName allows only ASCII, which rules out control codes and look-alikes
// from other scripts at one stroke.
func checkName(name string) error {
	for _, r := range name {
		if !isAlphanumeric(r) && r != '-' && r != '_' {
			return fmt.Errorf("a name has only letters a to z, digits, - and _, so not %q", r)
		}
	}
	switch {
	case len(name) < minNameLength || len(name) > MaxNameLength:
		return fmt.Errorf("a name has %d to %d characters", minNameLength, MaxNameLength)
	case !isAlphanumeric(rune(name[0])):
		return errors.New("a name starts with a letter or a digit")
	case slices.ContainsFunc(reserved, func(word string) bool { return Skeleton(word) == Skeleton(name) }):
		return fmt.Errorf("the name %s is reserved", name)
	}
	return nil
}

func isAlphanumeric(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9'
}

// No word is longer than five letters, which leaves room for a number.
var (
	adjectives = strings.Fields(`agile amber bold brave brisk calm cosy crisp deft eager fair fancy fleet fuzzy glad
		grand happy hardy jazzy jolly keen kind lucky merry minty neat nifty noble peppy perky plush proud quick
		quiet ready rosy shiny sleek smart snug spry sunny swift tidy vivid warm wise witty zany zesty`)
	animals = strings.Fields(`bee bison camel crab crane deer dingo dove duck eagle egret elk emu finch fox frog
		gecko hare hawk heron ibis koala lark lemur llama lynx mole moose moth newt okapi orca otter owl panda
		puma quail raven robin seal stoat stork swan tapir tiger vole whale wolf wren zebra`)
)

// friendlyName spells at least 8 bytes of noise as a name. The first tries have
// no number; later ones, needed when the arcade is crowded, have longer ones.
func friendlyName(noise []byte, try int) string {
	pick := func(at, among int) int { return int(binary.BigEndian.Uint16(noise[at:])) % among }
	name := adjectives[pick(0, len(adjectives))] + "-" + animals[pick(2, len(animals))]
	switch {
	case try < 3:
		return name
	case try < 8:
		return fmt.Sprintf("%s-%d", name, 2+pick(4, 98))
	default:
		return fmt.Sprintf("%s-%d", name, 100+pick(4, 9900))
	}
}
