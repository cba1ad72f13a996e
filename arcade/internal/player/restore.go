package player

import (
	"crypto/rand"
	"slices"
)

// Unstored returns a player who is known here, but is not in the store yet.
func (d *Directory) Unstored(id ID) (record Record, unstored bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if a := d.byID[id]; a != nil && !a.stored {
		return a.Record, true
	}
	return Record{}, false
}

// Restore brings back what Unstored returned before a restart, so that Keep can store it.
func (d *Directory) Restore(record Record) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.byID[record.ID] != nil || slices.ContainsFunc(record.Fingerprints, func(key Fingerprint) bool { return d.byKey[key] != nil }) {
		return
	}
	a := &account{Record: record, retained: true}
	if d.byName[Skeleton(a.Name)] != nil {
		a.Name = d.freeName(rand.Text())
	}
	d.index(a)
}
