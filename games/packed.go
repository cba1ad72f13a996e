package games

import (
	"encoding/binary"
	"errors"
	"iter"

	"ssh-arcade/games/grid"
)

// Packed is a log as it is stored, with one signed varint a move: the
// milliseconds since the move before, shifted past the bits below. The
// difference is signed because undone moves keep their old times. Marks count
// as the time's highest bits, so they take room only where they change.
type Packed []byte

const (
	dirMask   = 0b0011
	pushBit   = 0b0100
	glideBit  = 0b1000
	timeShift = 4
	markShift = 32
)

var errDamaged = errors.New("the stored moves are damaged")

// Pack returns the log in about a quarter of its memory.
func (l Log) Pack() Packed { return l.appendTo(make(Packed, 0, len(l)+len(l)/4)) }

func (l Log) appendTo(packed Packed) Packed {
	var last int64
	for _, m := range l {
		stamp := int64(m.Marks)<<markShift | int64(m.Millis)
		value := (stamp-last)<<timeShift | int64(m.Dir)
		if m.Push {
			value |= pushBit
		}
		if m.Glide {
			value |= glideBit
		}
		packed, last = binary.AppendVarint(packed, value), stamp
	}
	return packed
}

// Len returns the number of moves.
func (p Packed) Len() (moves int) {
	for _, b := range p {
		if endsVarint(b) {
			moves++
		}
	}
	return moves
}

func endsVarint(b byte) bool { return b < 0x80 }

// Cut splits the bytes after a number of moves. Only the first part is a log by itself.
func (p Packed) Cut(moves int) (first, rest Packed) {
	end := 0
	for ; end < len(p) && moves > 0; end++ {
		if endsVarint(p[end]) {
			moves--
		}
	}
	return p[:end:end], p[end:]
}

// Unpack returns the log.
func (p Packed) Unpack() (Log, error) {
	log := make(Log, 0, p.Len())
	for m, err := range p.moves() {
		if err != nil {
			return nil, err
		}
		log = append(log, m)
	}
	return log, nil
}

// Route is Log.Route, without the memory of a log.
func (p Packed) Route() (string, error) {
	route := make([]byte, 0, p.Len())
	for m, err := range p.moves() {
		if err != nil {
			return "", err
		}
		route = append(route, m.letter())
	}
	return string(route), nil
}

func (p Packed) moves() iter.Seq2[Move, error] {
	return func(yield func(Move, error) bool) {
		var stamp int64
		for rest := p; len(rest) > 0; {
			value, n := binary.Varint(rest)
			if n <= 0 {
				yield(Move{}, errDamaged)
				return
			}
			rest, stamp = rest[n:], stamp+value>>timeShift
			m := Move{Dir: grid.Dir(value & dirMask), Push: value&pushBit != 0, Glide: value&glideBit != 0}
			m.Marks, m.Millis = Marks(stamp>>markShift), uint32(stamp)
			if !yield(m, nil) {
				return
			}
		}
	}
}
