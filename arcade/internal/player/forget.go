package player

// idleSweeps is how many sweeps a retained player outlasts after leaving.
const idleSweeps = 15

// leave ends one of an account's visits. It needs the directory's lock.
func (d *Directory) leave(a *account) {
	a.visits--
	switch {
	case a.visits > 0 || a.stored:
	case a.retained:
		d.departed[a] = 0
	default:
		d.unindex(a)
	}
}

// Sweep forgets the players who were retained, left long ago, and never had anything stored:
// those who lost a race, for example. Call it once a minute, but not while writes wait for
// the store. By then any race that they were in has ended, and any write has asked for Keep.
func (d *Directory) Sweep() {
	d.writing.Lock()
	defer d.writing.Unlock()
	d.mu.Lock()
	defer d.mu.Unlock()
	for a, sweeps := range d.departed {
		switch {
		case a.visits > 0 || a.stored:
			delete(d.departed, a)
		case sweeps < idleSweeps:
			d.departed[a]++
		default:
			delete(d.departed, a)
			d.unindex(a)
		}
	}
}
