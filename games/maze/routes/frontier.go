package routes

import (
	"context"
	"math/big"
	"math/bits"
)

// frontierPlaces is more than any budget can fill: a full frontier has tens of
// millions of states.
const frontierPlaces = 16

// A frontier is all that the undecided links need to know of the decided ones,
// which form pieces of a route: a byte for each place, in two words.
type frontier [2]uint64

// What a place on the frontier holds.
const (
	untouched uint8 = iota // no piece has reached the node
	passed                 // a piece runs through it
	anchored               // a piece ends here that comes from the entry or the exit
	pairedAt               // plus a place: a piece runs from here to there
)

func (f *frontier) get(place uint8) uint8 { return uint8(f[place/8%2] >> (place % 8 * 8)) }

func (f *frontier) set(place, value uint8) {
	word, shift := &f[place/8%2], place%8*8
	*word = *word&^(0xff<<shift) | uint64(value)<<shift
}

// joining is what comes of using a link.
type joining uint8

const (
	refused joining = iota
	joined
	completed
)

// join uses the link between two places.
func (f *frontier) join(a, b uint8) joining {
	farA, farB := f.get(a), f.get(b)
	if farA == passed || farB == passed || farA == pairedAt+b {
		return refused
	}
	f.set(a, passed)
	f.set(b, passed)
	if farA == anchored && farB == anchored {
		// Any other piece would be left over.
		const looseEnds = 0xfefe_fefe_fefe_fefe
		if (f[0]|f[1])&looseEnds != 0 {
			return refused
		}
		return completed
	}
	// An untouched node is its own far end.
	if farA == untouched {
		farA = pairedAt + a
	}
	if farB == untouched {
		farB = pairedAt + b
	}
	if farA != anchored {
		f.set(farA-pairedAt, farB)
	}
	if farB != anchored {
		f.set(farB-pairedAt, farA)
	}
	return joined
}

// close frees the places of finished nodes, and reports false if a piece is
// stranded on one.
func (f *frontier) close(step *planStep) bool {
	for _, end := range step.ends {
		if end.closes {
			if f.get(end.place) > passed {
				return false
			}
			f.set(end.place, untouched)
		}
	}
	return true
}

// follow counts routes by a plan, merging the choices of links that leave the
// same frontier. It returns nil if the context ends or the memory runs out.
func follow(ctx context.Context, p *plan, memory *arena) *big.Int {
	total := new(big.Int)
	current := &layer{memory: memory}
	defer func() { current.release() }()
	if !current.reserve(1, 1) || !current.add(frontier{}, []uint64{1}, 1) {
		return nil
	}
	for i := range p.steps {
		step := &p.steps[i]
		before := *current
		current = &layer{memory: memory}
		// Every count may land on one state, once without the link and once with it.
		countBits := before.countBits() + bits.Len(uint(before.states)) + bits.Len32(step.ways)
		ok := current.reserve(2*before.states, countBits) && advance(ctx, step, &before, current, total)
		before.release()
		if !ok {
			return nil
		}
	}
	return total
}

// advance decides one link for every state of a layer, and adds the routes that
// it completes to the total.
func advance(ctx context.Context, step *planStep, before, after *layer, total *big.Int) bool {
	for len(before.pages) > 0 {
		if ctx.Err() != nil {
			return false
		}
		for without, count := range before.drainPage {
			for _, end := range step.ends {
				if end.opens {
					without.set(end.place, anchored)
				}
			}
			with := without
			if without.close(step) && !after.add(without, count, 1) {
				return false
			}
			switch with.join(step.ends[0].place, step.ends[1].place) {
			case joined:
				if with.close(step) && !after.add(with, count, step.ways) {
					return false
				}
			case completed:
				routes := bigOf(count)
				total.Add(total, routes.Mul(routes, big.NewInt(int64(step.ways))))
			case refused:
			}
		}
	}
	return true
}
