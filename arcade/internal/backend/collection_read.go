package backend

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

const (
	// maxSolutions bounds the routes of one file, and so its report.
	maxSolutions = 10_000
	// solutionBytes is the memory of a route's place in the file, and of its row until the client has read that.
	solutionBytes = 800
)

// sentBoard is what is kept of a board that came with routes.
type sentBoard struct {
	title string
	key   levels.Key
	shape levels.Shape
	saved []levelfile.Saved
	// refusal is why it is none of the pack's levels.
	refusal error
}

// readBoards returns the boards of a file that have routes, and the number of the others.
func (c *Client) readBoards(ctx context.Context, s Submission) (boards []*sentBoard, bare int, err error) {
	data, err := s.Read()
	if err != nil {
		return nil, 0, err
	}
	var (
		memory = c.share.Hold() // until the connection ends
		routes int
		full   error
	)
	keep := func(played levelfile.Played) {
		routes += len(played.Saved)
		if routes > maxSolutions {
			full = fmt.Errorf("the file has more than the limit of %d solutions; split it", maxSolutions)
		} else if full == nil {
			full = memory.Set(routes * solutionBytes)
		}
		switch {
		case len(played.Saved) == 0:
			bare++
		case full == nil:
			boards = append(boards, sentBoardOf(played))
		}
	}
	busy := c.s.Search.Slowly(ctx, func() { err = levelfile.Options{Encoding: s.Encoding}.EachPlayed(data, keep) })
	if errors.Is(err, levelfile.ErrNoLevels) {
		err = fmt.Errorf("the file has no board to match; a route alone goes to one level, as in: submit %s/1", s.Pack)
	}
	if err == nil && routes == 0 {
		err = errors.New("the file has no solution: each is lines of l, u, r and d after its board")
	}
	return boards, bare, cmp.Or(busy, err, full)
}

func sentBoardOf(played levelfile.Played) *sentBoard {
	board := &sentBoard{title: played.Title, saved: played.Saved, refusal: played.Refusal}
	switch {
	case played.Level == nil:
	case !levels.GameOf(played.Level).Undo:
		board.refusal = errors.New("its level is timed by the server, so it has to be played here")
	default:
		board.key, board.shape = levels.KeyOf(played.Level), levels.ShapeOf(played.Level)
	}
	return board
}

// match gives each board to a level of the pack, or else a refusal. The pack's
// own boards are read only if the file has one that is not spelled just as a level is.
func (c *Client) match(ctx context.Context, pack levels.Pack, boards []*sentBoard) (map[int][]*sentBoard, error) {
	matched, copies := map[int][]*sentBoard{}, map[levels.Room][]*sentBoard{}
	err := c.share.Costly(ctx, func() {
		byKey := make(map[levels.Key]int, len(boards))
		for _, board := range boards {
			byKey[board.key] = -1
		}
		for i, level := range pack.Levels {
			if byKey[level.Key] < 0 {
				byKey[level.Key] = i
			}
		}
		for _, board := range boards {
			if i := byKey[board.key]; i >= 0 {
				matched[i] = append(matched[i], board)
			} else if board.refusal == nil {
				copies[board.shape.Room] = append(copies[board.shape.Room], board)
				board.refusal = fmt.Errorf("its board is not in %s", pack.Name)
			}
		}
	})
	if err != nil || len(copies) == 0 {
		return matched, err
	}
	homes, err := c.homesOf(ctx, pack, copies)
	for _, board := range boards {
		if i, found := bestHome(homes[board], matched); found {
			matched[i], board.refusal = append(matched[i], board), nil
		}
	}
	return matched, err
}

// home is a level, by its index in the pack, that a board is a copy of.
type home struct {
	index     int
	sameStart bool
}

func (c *Client) homesOf(
	ctx context.Context, pack levels.Pack, copies map[levels.Room][]*sentBoard,
) (map[*sentBoard][]home, error) {
	const mostHomes = 8
	homes := map[*sentBoard][]home{}
	for i, info := range pack.Levels {
		if !info.Game.Undo {
			continue
		}
		level, err := c.load(ctx, info.ID)
		if errors.Is(err, levels.ErrChanged) || errors.Is(err, levels.ErrNotFound) {
			continue
		}
		var alike []*sentBoard
		if err == nil {
			err = c.share.Work(ctx, func() { alike = copiesOf(level, copies) })
		}
		for _, board := range alike {
			if err != nil || len(homes[board]) == mostHomes {
				continue
			}
			err = c.share.Work(ctx, func() {
				if fit, fits := levels.FitOf(level.Board, board.shape); fits {
					homes[board] = append(homes[board], home{i, fit.SameStart()})
				} else {
					board.refusal = fmt.Errorf("its board is like %s, but the player cannot walk to its start", info.ID)
				}
			})
		}
		if err != nil {
			return nil, err
		}
	}
	return homes, nil
}

func copiesOf(level levels.Level, copies map[levels.Room][]*sentBoard) (alike []*sentBoard) {
	seen := map[levels.Room]bool{} // a symmetric room comes more than once
	for _, room := range levels.Rooms(level.Board) {
		if !seen[room] {
			seen[room], alike = true, append(alike, copies[room]...)
		}
	}
	return alike
}

// bestHome chooses among levels that are copies of each other: first by the start, then one that has no board yet.
func bestHome(homes []home, matched map[int][]*sentBoard) (index int, found bool) {
	best := -1
	for _, h := range homes {
		merit := 0
		if h.sameStart {
			merit += 2
		}
		if len(matched[h.index]) == 0 {
			merit++
		}
		if merit > best {
			best, index = merit, h.index
		}
	}
	return index, best >= 0
}
