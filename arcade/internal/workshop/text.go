package workshop

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"

	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// alphabet spells the tiles of any draft.
var alphabet = grid.Alphabet{
	grid.Floor: '-', grid.Wall: '#', grid.Goal: '.', grid.Box: '$', grid.BoxOnGoal: '*',
	grid.Player: '@', grid.PlayerOnGoal: '+', grid.Mouse: 'M', grid.Granary: 'G', grid.Cheese: 'o', grid.Cat: 'C',
}

var darkLine = regexp.MustCompile(`^Dark: ([1-9])\n`)

// Text spells the board, legal or not, after a Dark line if it is dark.
func (d Draft) Text() string {
	if d.Dark == 0 {
		return alphabet.Format(d.Tiles)
	}
	return fmt.Sprintf("Dark: %d\n%s", d.Dark, alphabet.Format(d.Tiles))
}

// WithText returns the draft with the board that Text has spelled.
func (d Draft) WithText(text string) (_ Draft, err error) {
	if line := darkLine.FindStringSubmatch(text); line != nil {
		d.Dark, _ = strconv.Atoi(line[1])
		text = text[len(line[0]):]
	}
	d.Tiles, err = alphabet.Parse(text)
	return d, err
}

// ParseUnfinished reads a draft as Text spells it, legal or not. Its
// game is the one whose blank has the same pieces.
func ParseUnfinished(title, text string, offered []*levels.Game) (Draft, bool) {
	d, err := Draft{ID: rand.Int64(), Title: title}.WithText(text)
	if err != nil || len(d.Tiles.Find(grid.Void)) > 0 {
		return Draft{}, false
	}
	for _, game := range offered {
		if game.Editor != nil && slices.Equal(pieces(d.Tiles), pieces(game.Editor.Blank())) {
			d.Game = game
			return d, true
		}
	}
	return Draft{}, false
}

func pieces(tiles *grid.Grid) (found []grid.Tile) {
	for _, t := range tiles.All {
		if IsPiece(t) {
			found = append(found, withoutGoal(t))
		}
	}
	slices.Sort(found)
	return found
}
