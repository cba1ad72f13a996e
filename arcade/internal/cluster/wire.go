package cluster

import (
	"encoding/binary"
	"encoding/json"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// levelRecord is a level with its text, since another node may not have it.
type levelRecord struct {
	Game, Text    string
	ID            levels.ID `json:",omitzero"`
	Title, Author string    `json:",omitempty"`
	Par           int       `json:",omitempty"`
	ParProved     bool      `json:",omitempty"`
}

func recordLevel(level levels.Level) levelRecord {
	return levelRecord{
		level.Game.Name, level.Board.Text(), level.ID, level.Title, level.Author, level.Par, level.ParProved,
	}
}

// level returns nil if there is no record, or none that this release can read.
func (r *levelRecord) level() *levels.Level {
	if r == nil {
		return nil
	}
	game, known := levels.GameNamed(r.Game)
	if !known {
		return nil
	}
	board, err := game.Parse(r.Text)
	if err != nil {
		return nil
	}
	level := levels.Describe(r.ID, r.Title, r.Author, board)
	level.Par, level.ParProved = r.Par, r.ParProved
	return &level
}

// picture is a position as the tiles that differ from the start. Unlike a log,
// it stays small however long the game.
type picture struct {
	Won, Lost bool `json:",omitempty"`
	Player    grid.Point
	// Tiles is keyed by the index of a square, row by row.
	Tiles map[int]grid.Tile
}

func pictureOf(level games.Level, state games.State) picture {
	pic := picture{state.Won(), state.Lost(), state.Player(), map[int]grid.Tile{}}
	width, height := level.Size()
	start := level.Start()
	for i := range width * height {
		if p := (grid.Point{X: i % width, Y: i / width}); state.Tile(p) != start.Tile(p) {
			pic.Tiles[i] = state.Tile(p)
		}
	}
	return pic
}

func (pic picture) on(level games.Level) games.State {
	width, _ := level.Size()
	return &still{pic, level.Start(), width}
}

// still is a position to look at. No move can be made from it.
type still struct {
	picture picture
	start   games.State
	width   int
}

func (s *still) Player() grid.Point { return s.picture.Player }

func (s *still) Won() bool { return s.picture.Won }

func (s *still) Lost() bool { return s.picture.Lost }

func (s *still) Tile(p grid.Point) grid.Tile {
	if tile, differs := s.picture.Tiles[p.Y*s.width+p.X]; differs && p.X >= 0 && p.X < s.width {
		return tile
	}
	return s.start.Tile(p)
}

func (s *still) Step(grid.Dir) (games.State, games.Outcome) { return s, games.Blocked }

func (s *still) Unstep(grid.Dir, games.Outcome) games.State { return s }

func (*still) Glide(grid.Dir) []grid.Dir { return nil }

// A move travels as one varint: the time since the move before, two marks and a direction.
const (
	dirMask   = 0b0011
	pushBit   = 0b0100
	glideBit  = 0b1000
	timeShift = 4
)

func appendMoves(data []byte, log games.Log) []byte {
	var before uint32
	for _, m := range log {
		packed := uint64(m.Millis-before)<<timeShift | uint64(m.Dir)
		if m.Push {
			packed |= pushBit
		}
		if m.Glide {
			packed |= glideBit
		}
		data, before = binary.AppendUvarint(data, packed), m.Millis
	}
	return data
}

func readMoves(data []byte) (log games.Log) {
	var millis uint32
	for {
		packed, size := binary.Uvarint(data)
		if size <= 0 {
			return log
		}
		data, millis = data[size:], millis+uint32(packed>>timeShift)
		log = append(log, games.Move{
			Dir: grid.Dir(packed & dirMask), Push: packed&pushBit != 0, Glide: packed&glideBit != 0, Millis: millis,
		})
	}
}

func encode(record any) []byte {
	data, _ := json.Marshal(record) // records have nothing that JSON refuses
	return data
}

// decode returns nil for a record that is gone or unreadable.
func decode[T any](data []byte) *T {
	record := new(T)
	err := json.Unmarshal(data, record)
	if err != nil {
		return nil
	}
	return record
}
