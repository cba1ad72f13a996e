package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"
	"time"
)

// LinkLifetime is how long a link code works.
const LinkLifetime = 10 * time.Minute

// LinkLength is the length of a link code as shown: 16 base-32 digits, which
// hold 80 random bits, in groups of four.
const LinkLength = 19

// Why a link code is refused.
var (
	ErrBadCode    = errors.New("that code is unknown, used or expired")
	ErrOwnCode    = errors.New("that code is for this same player; use it with the other key")
	ErrBothGuests = errors.New("a guest's runs can only be linked to a player who has a key")
)

// Digest is all that is stored of a link code.
type Digest [sha256.Size]byte

// codeDigest forgives what people do when they copy a code by eye. Looking up
// digests also keeps timing from saying anything about a code.
func codeDigest(code string) Digest {
	return sha256.Sum256([]byte(strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B").Replace(strings.ToUpper(code))))
}

// NewLink returns a code that joins whoever uses it to this player. It replaces
// the player's earlier code.
func (v *Visit) NewLink(ctx context.Context) (string, error) {
	d, id := v.directory, v.Player().ID
	if err := d.Keep(ctx, id); err != nil {
		return "", err
	}
	digits := rand.Text()
	code := strings.Join([]string{digits[:4], digits[4:8], digits[8:12], digits[12:16]}, "-")
	if err := d.store.AddLink(ctx, codeDigest(code), id, d.now()); err != nil {
		return "", cannotSave(err)
	}
	return code, nil
}

// Redeem makes one player of this one and the one who issued the code, with the
// keys and runs of both. The issuer's account goes on, unless it is a guest's.
func (v *Visit) Redeem(ctx context.Context, code string) error {
	d, digest := v.directory, codeDigest(code)
	d.writing.Lock()
	defer d.writing.Unlock()
	issuer, err := d.store.LinkIssuer(ctx, digest, d.now())
	if err == nil {
		err = d.refresh(ctx, issuer) // it may have been made on another node a moment ago
	}
	if err != nil {
		return cannotSave(err)
	}
	redeemer := v.Player().ID
	from, into, err := d.parties(issuer, redeemer)
	if err == nil {
		err = d.keep(ctx, redeemer)
	}
	if err != nil {
		return err
	}
	into.Fingerprints = slices.Concat(into.Fingerprints, from.Fingerprints)
	if into.Name = d.Get(into.ID).Name; from.Named && !into.Named { // keep may have changed it
		into.Name, into.Named = from.Name, true
	}
	if err := d.store.MergePlayer(ctx, digest, from.ID, into.Player); err != nil {
		return cannotSave(err)
	}
	d.adopt(from.ID, into)
	return nil
}

func (d *Directory) parties(issuerID, redeemerID ID) (from, into Record, err error) {
	switch issuer, redeemer := d.Record(issuerID), d.Record(redeemerID); {
	case issuer.ID == redeemer.ID:
		return from, into, ErrOwnCode
	case issuer.Guest && redeemer.Guest:
		return from, into, ErrBothGuests
	case issuer.Guest:
		return issuer, redeemer, nil
	default:
		return redeemer, issuer, nil
	}
}
