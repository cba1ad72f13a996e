package deadlock

import (
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
	"ssh-arcade/games/sokoban/solver/internal/table"
)

const (
	maxFenceBoxes = 13
	// trialNodes is small because a fence that can be opened seldom takes long.
	trialNodes = 60
	// maxPatterns bounds the memory of what has been learnt, to a few megabytes.
	maxPatterns = 1 << 17
)

// finding is what is known of a pattern: one of these, or the number of the
// last trial that met it.
type finding int32

const (
	doomed finding = -1
	spared finding = -2 // opened, or too hard to tell
)

// Fences puts the boxes around a corral on trial. It takes every other box off
// the board, and any that gets clear of the corral too; if even then they can
// neither be opened nor brought home, the position is lost. Findings are kept,
// as the same few boxes recur in many positions.
type Fences struct {
	meter   *budget.Meter
	pattern *board.Position
	reach   *board.Reach
	after   *board.Reach
	freezer *Freezer

	zone    []bool // the corral on trial and its boxes
	members []board.Cell
	tried   []bool
	accused board.Key

	patterns *table.Set // keys padded with Wall
	findings *table.Slab[finding]
	trial    finding
	met      []table.ID
	pending  []table.ID
	pushes   []board.Step
	child    board.Key
	padded   [1 + maxFenceBoxes]board.Cell
}

// NewFences returns a Fences that has learnt nothing.
func NewFences(b *board.Board, meter *budget.Meter) *Fences {
	return &Fences{
		meter: meter, pattern: board.NewPosition(b, board.Key{board.Wall}),
		reach: board.NewReach(b), after: board.NewReach(b), freezer: NewFreezer(b),
		zone: make([]bool, b.Size()), tried: make([]bool, b.Size()),
		patterns: table.NewSet(1+maxFenceBoxes, meter), findings: table.NewSlab[finding](meter),
	}
}

// Release hands the memory of what was learnt on. The Fences cannot be used again.
func (f *Fences) Release() {
	f.patterns.Release()
	f.findings.Release()
}

// Lost returns boxes that prove a position lost, valid until the next call. It
// tries the corrals that the suspects border on.
func (f *Fences) Lost(p *board.Position, reach *board.Reach, suspects ...board.Cell) ([]board.Cell, bool) {
	clear(f.tried)
	for _, suspect := range suspects {
		for _, near := range &p.Next[suspect] {
			seeds := []board.Cell{near}
			if p.HasBox(near) {
				seeds = p.Next[near][:]
			}
			for _, seed := range seeds {
				if reach.Beyond[seed] != 0 && !f.tried[seed] && f.meter.Work(p.Size()) && f.convicts(p, reach, seed) {
					return f.accused.Boxes(), true
				}
			}
		}
	}
	return nil, false
}

// convicts tries the fence of one area, then that fence with all that adjoins it.
func (f *Fences) convicts(p *board.Position, reach *board.Reach, seed board.Cell) bool {
	clear(f.zone)
	f.zone[seed] = true
	f.members = append(f.members[:0], seed)
	f.accused = append(f.accused[:0], p.Key.Player())
	f.widen(p, reach, 0)
	for _, c := range f.members {
		f.tried[c] = true
	}
	narrow := len(f.accused)
	if f.try() {
		return true
	}
	f.widen(p, reach, len(f.members))
	return len(f.accused) > narrow && f.try()
}

// widen adds whatever is out of reach next to the zone's floor, or next to its
// first few members.
func (f *Fences) widen(p *board.Position, reach *board.Reach, first int) {
	for i := 0; i < len(f.members); i++ {
		if i >= first && p.HasBox(f.members[i]) {
			continue
		}
		for _, n := range &p.Next[f.members[i]] {
			if n == board.Wall || f.zone[n] || reach.Has(n) {
				continue
			}
			f.zone[n] = true
			f.members = append(f.members, n)
			if p.HasBox(n) {
				f.accused = append(f.accused, n)
			}
		}
	}
}

// try searches the accused boxes alone, and reports whether they are doomed.
func (f *Fences) try() bool {
	if boxes := f.accused.Boxes(); len(boxes) > maxFenceBoxes || f.pattern.Astray(boxes) == 0 {
		return false
	}
	if f.findings.Len() > maxPatterns {
		f.patterns.Clear()
		f.findings.Clear()
	}
	slices.Sort(f.accused.Boxes())
	f.pattern.Load(f.accused)
	f.trial++
	f.met, f.pending = f.met[:0], f.pending[:0]
	f.child = append(f.child[:0], f.accused...)
	if !f.meet(f.accused.Player()) {
		return false
	}
	for nodes := 0; len(f.pending) > 0; nodes++ {
		id := f.pending[len(f.pending)-1]
		f.pending = f.pending[:len(f.pending)-1]
		if nodes == trialNodes || !f.holds(id) {
			*f.findings.At(f.met[0]) = spared
			return false
		}
	}
	for _, id := range f.met {
		*f.findings.At(id) = doomed
	}
	return true
}

// holds queues what a pattern leads to, or reports false if that is a way out.
func (f *Fences) holds(id table.ID) bool {
	p, key := f.pattern, f.patterns.Key(id)
	if end := slices.Index(key, board.Wall); end >= 0 {
		key = key[:end]
	}
	p.Load(key)
	f.reach.Fill(p.Floor, key.Player())
	f.pushes = p.Pushes(f.pushes[:0], f.reach)
	// Pushes that clear a box away are the likeliest way out: queue them last.
	for _, clears := range [...]bool{false, true} {
		for _, push := range f.pushes {
			if f.zone[p.Ahead(push)] != clears && !f.follow(push) {
				return false
			}
		}
	}
	return true
}

func (f *Fences) follow(push board.Step) bool {
	p := f.pattern
	to := p.Ahead(push)
	p.Shift(push.Box, to)
	defer p.Shift(to, push.Box)
	if f.freezer.Lost(p.Floor, to) {
		return true
	}
	f.child = p.Key.Moved(f.child, push.Box, to, push.Box)
	if !f.zone[to] {
		p.Floor[to] = 1
		f.child = slices.DeleteFunc(f.child, func(c board.Cell) bool { return c == to })
	}
	return p.Astray(f.child.Boxes()) > 0 && f.meet(push.Box)
}

// meet queues f.child, which is laid out on the floor, unless it is known. It
// reports false if the trial is over without a conviction.
func (f *Fences) meet(player board.Cell) bool {
	f.child[0] = f.after.Anchor(f.pattern.Floor, player)
	if !f.meter.Work(f.pattern.Size()) || !slices.Contains(f.after.Beyond, 1) {
		return false
	}
	clear(f.padded[copy(f.padded[:], f.child):])
	id, fresh := f.patterns.Add(f.padded[:])
	if fresh {
		f.findings.Add(0)
	}
	switch known := f.findings.At(id); *known {
	case spared:
		return false
	case doomed, f.trial:
	default:
		*known = f.trial
		f.met, f.pending = append(f.met, id), append(f.pending, id)
	}
	return true
}
