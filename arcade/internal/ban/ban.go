// Package ban keeps keys and addresses out, for a time or for good.
package ban

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
)

// Subject is a key's fingerprint, or an address range in CIDR form.
type Subject string

// ParseSubject reads a fingerprint, a range or an address. An IPv6 address stands for its /64.
func ParseSubject(text string) (Subject, bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return Subject(quota.Network(address).String()), true
	}
	if network, err := netip.ParsePrefix(text); err == nil {
		return Subject(network.Masked().String()), !network.Addr().Is4In6() // which no client would match
	}
	key, isKey := keyfile.ParseFingerprint(text)
	return Subject(key), isKey
}

// Covers reports whether the subject is a key, or holds an address.
func (s Subject) Covers(key player.Fingerprint, address netip.Addr) bool {
	network, err := netip.ParsePrefix(string(s))
	return s == Subject(key) || err == nil && network.Contains(address)
}

// Ban keeps one subject out.
type Ban struct {
	Subject Subject
	// Name is the player's at the time, if the ban was given by name.
	Name   string
	Reason string
	// Until is zero for a ban without an end.
	Until time.Time
	// Hides is the player who is hidden while the ban lasts, or zero.
	Hides player.ID
}

// refusal is what the subject is told.
func (b Ban) refusal() error {
	text := "you are banned from this arcade"
	if !b.Until.IsZero() {
		text += b.Until.UTC().Format(" until 2006-01-02 15:04 UTC")
	}
	if b.Reason != "" {
		text += ": " + b.Reason
	}
	return errors.New(text)
}

func (b Ban) over(now time.Time) bool { return !b.Until.IsZero() && !now.Before(b.Until) }

// Store keeps bans.
type Store interface {
	Bans(ctx context.Context) ([]Ban, error)
	// ChangeBans lifts some bans, and adds or replaces others.
	ChangeBans(ctx context.Context, lift []Subject, add []Ban) error
}

// List answers from memory. It is safe for concurrent use.
type List struct {
	store   Store
	now     func() time.Time
	entries atomic.Pointer[[]entry]

	changing sync.Mutex
	// unsaved are in force here, and wait for the next change that can be stored.
	unsaved []Ban
}

type entry struct {
	Ban
	network netip.Prefix // not valid for a key
}

// Open loads the bans.
func Open(ctx context.Context, store Store, now func() time.Time) (*List, error) {
	l := &List{store: store, now: now}
	return l, l.Reload(ctx)
}

// Reload reads the bans again.
func (l *List) Reload(ctx context.Context) error {
	l.changing.Lock()
	defer l.changing.Unlock()
	return l.reload(ctx)
}

func (l *List) reload(ctx context.Context) error {
	bans, err := l.store.Bans(ctx)
	if err != nil {
		return fmt.Errorf("load the bans: %w", err)
	}
	l.enforce(append(bans, l.unsaved...))
	return nil
}

func (l *List) enforce(bans []Ban) {
	entries := make([]entry, len(bans))
	for i, b := range bans {
		entries[i].Ban = b
		entries[i].network, _ = netip.ParsePrefix(string(b.Subject))
	}
	l.entries.Store(&entries)
}

// Check returns what to tell a key or an address that is banned, or nil.
func (l *List) Check(key player.Fingerprint, address netip.Addr) error {
	for _, e := range *l.entries.Load() {
		if (e.Subject == Subject(key) || e.network.Contains(address)) && !e.over(l.now()) {
			return e.refusal()
		}
	}
	return nil
}

// Current returns the bans that are in force.
func (l *List) Current() []Ban {
	var bans []Ban
	for _, e := range *l.entries.Load() {
		if !e.over(l.now()) {
			bans = append(bans, e.Ban)
		}
	}
	return bans
}

// Change lifts and adds bans, and clears away those that have run out. A new ban
// holds even if the store fails, since a full disk may be the reason for it.
func (l *List) Change(ctx context.Context, lift []Subject, add []Ban) error {
	l.changing.Lock()
	defer l.changing.Unlock()
	for _, e := range *l.entries.Load() {
		if e.over(l.now()) {
			lift = append(slices.Clip(lift), e.Subject)
		}
	}
	lifted := func(b Ban) bool {
		replaces := func(added Ban) bool { return added.Subject == b.Subject }
		return slices.Contains(lift, b.Subject) || slices.ContainsFunc(add, replaces)
	}
	l.unsaved = append(slices.DeleteFunc(l.unsaved, lifted), add...)
	if err := l.store.ChangeBans(ctx, lift, l.unsaved); err != nil {
		l.enforce(append(slices.DeleteFunc(l.Current(), lifted), add...))
		return fmt.Errorf("done on this node, but a restart would undo it; repeat it once the arcade can save: %w", err)
	}
	l.unsaved = nil
	return l.reload(ctx)
}
