package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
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

type link struct {
	issuer  ID
	expires time.Time
}

// codeDigest forgives what people do when they copy a code by eye. Looking up
// digests also keeps the map's timing from saying anything about a code.
func codeDigest(code string) [sha256.Size]byte {
	return sha256.Sum256([]byte(strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B").Replace(strings.ToUpper(code))))
}

// NewLink returns a code that joins whoever uses it to this player. It replaces
// the player's earlier code.
func (v *Visit) NewLink(ctx context.Context) (string, error) {
	d := v.directory
	if err := d.Keep(ctx, v.id); err != nil {
		return "", err
	}
	digits := rand.Text()
	code := strings.Join([]string{digits[:4], digits[4:8], digits[8:12], digits[12:16]}, "-")

	d.mu.Lock()
	defer d.mu.Unlock()
	now, issuer := d.now(), d.byID[v.id]
	maps.DeleteFunc(d.links, func(_ [sha256.Size]byte, l link) bool {
		return d.byID[l.issuer] == issuer || !now.Before(l.expires)
	})
	d.links[codeDigest(code)] = link{issuer.ID, now.Add(LinkLifetime)}
	return code, nil
}

// Redeem makes one player of this one and the one who issued the code, with the
// keys and runs of both. The issuer's account goes on, unless it is a guest's.
func (v *Visit) Redeem(ctx context.Context, code string) error {
	d := v.directory
	d.writing.Lock()
	defer d.writing.Unlock()
	from, into, err := v.parties(code)
	if err != nil {
		return err
	}
	into.Fingerprints = slices.Concat(into.Fingerprints, from.Fingerprints)
	if from.Named && !into.Named {
		into.Name, into.Named = from.Name, true
	}
	if err := d.store.MergePlayer(ctx, from.ID, into); err != nil {
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	d.join(from.ID, into)
	d.observer.Merged(from.ID, into.ID)
	d.observer.Renamed()
	return nil
}

func (v *Visit) parties(code string) (from, into Record, err error) {
	d := v.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	l, known := d.links[codeDigest(code)]
	issuer, redeemer := d.byID[l.issuer], d.byID[v.id]
	switch {
	case !known || !d.now().Before(l.expires):
		return from, into, ErrBadCode
	case redeemer == nil:
		return from, into, ErrGone
	case issuer == redeemer:
		return from, into, ErrOwnCode
	case issuer.Guest && redeemer.Guest:
		return from, into, ErrBothGuests
	}
	redeemer.retained = true // it may leave while the store is at work
	if issuer.Guest {
		return issuer.Record, redeemer.Record, nil
	}
	return redeemer.Record, issuer.Record, nil
}

func (d *Directory) join(from ID, into Record) {
	d.mu.Lock()
	defer d.mu.Unlock()
	gone, kept := d.byID[from], d.byID[into.ID]
	// This spends the code, and any other that would now open the joint account.
	maps.DeleteFunc(d.links, func(_ [sha256.Size]byte, l link) bool {
		return d.byID[l.issuer] == gone || d.byID[l.issuer] == kept
	})
	delete(d.byName, Skeleton(gone.Name))
	delete(d.byName, Skeleton(kept.Name))
	kept.Record, kept.stored, kept.visits = into, true, kept.visits+gone.visits
	kept.aliases = slices.Concat(kept.aliases, gone.aliases, []ID{from})
	for _, id := range kept.aliases {
		d.byID[id] = kept
	}
	d.index(kept)
}
