package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"strings"
)

// A code is random base-32 digits, shown in groups: 80 bits for a link code, and
// 100 for a return code, which never expires. The length tells the two apart.
const (
	linkDigits   = 16
	returnDigits = 20
	groupDigits  = 4

	// ReturnLength counts the hyphens too.
	ReturnLength = returnDigits + returnDigits/groupDigits - 1
)

// Digest is all that is stored of a code. Looking up digests also keeps timing
// from saying anything about one.
type Digest [sha256.Size]byte

// Guesses is the quota of wrong codes.
type Guesses interface {
	// Take uses up a guess, or says why there is none.
	Take() error
	GiveBack()
}

// code is a code's digits.
type code string

func newCode(digits int) code { return code(rand.Text()[:digits]) }

// slips are what people make of a code when they copy it by eye.
var slips = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B")

func parseCode(typed string) code { return code(slips.Replace(strings.ToUpper(typed))) }

func (c code) digest() Digest { return sha256.Sum256([]byte(c)) }

func (c code) isReturnCode() bool { return len(c) == returnDigits }

func (c code) grouped() string {
	if len(c) <= groupDigits {
		return string(c)
	}
	return string(c[:groupDigits]) + "-" + c[groupDigits:].grouped()
}

// owner returns the player who made a code, as the store has it now. The caller holds
// writing, so codes are tried in turn: right ones never wait for a guess that another
// holds, and wrong ones cannot slip past the quota together.
func (d *Directory) owner(ctx context.Context, c code, guesses Guesses) (Player, error) {
	err := guesses.Take()
	if err != nil {
		return Player{}, err
	}
	var id ID
	if c.isReturnCode() {
		id, err = d.store.ReturnCodeOwner(ctx, c.digest())
	} else {
		id, err = d.store.LinkIssuer(ctx, c.digest(), d.now())
	}
	if errors.Is(err, ErrBadCode) {
		return Player{}, err
	}
	guesses.GiveBack()
	if err == nil {
		err = d.refresh(ctx, id) // it may have been made on another node a moment ago
	}
	if err != nil {
		return Player{}, cannotSave(err)
	}
	who, known := d.Lookup(id)
	if !known { // it has just been deleted
		return Player{}, ErrBadCode
	}
	return who, nil
}
