package store

import (
	"encoding/binary"
	"errors"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// A stored log has one signed varint a move: the milliseconds since the move
// before, shifted past these bits. The difference is signed because undone
// moves keep their old times.
const (
	dirMask   = 0b0011
	pushBit   = 0b0100
	glideBit  = 0b1000
	timeShift = 4
)

func encodeLog(log games.Log) []byte {
	encoded := make([]byte, 0, 2*len(log))
	var last int64
	for _, m := range log {
		value := (int64(m.Millis)-last)<<timeShift | int64(m.Dir)
		if m.Push {
			value |= pushBit
		}
		if m.Glide {
			value |= glideBit
		}
		encoded, last = binary.AppendVarint(encoded, value), int64(m.Millis)
	}
	return encoded
}

func decodeLog(encoded []byte) (games.Log, error) {
	var (
		log    games.Log
		millis int64
	)
	for len(encoded) > 0 {
		value, n := binary.Varint(encoded)
		if n <= 0 {
			return nil, errors.New("the stored moves are damaged")
		}
		encoded, millis = encoded[n:], millis+value>>timeShift
		log = append(log, games.Move{
			Dir: grid.Dir(value & dirMask), Push: value&pushBit != 0, Glide: value&glideBit != 0, Millis: uint32(millis),
		})
	}
	return log, nil
}
