// Package levels is the catalog: the built-in packs, the packs of a host's own
// files and the random mazes, each level under a name such as classic/2.
package levels

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"ssh-arcade/games"
)

// Key identifies a board by its content, whatever its name or its file. Scores
// are stored under it.
type Key string

// KeyOf returns the first 16 bytes, in hex, of the SHA-256 of the game's name,
// the version of its rules and the level's canonical text.
func KeyOf(level games.Level) Key {
	rules := level.Rules()
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\n%d\n%s", rules.Name, rules.Version, level.Text()))
	return Key(hex.EncodeToString(sum[:16]))
}

// Info is what is known of a level without its board.
type Info struct {
	ID            ID
	Key           Key
	Game          *Game
	Title, Author string
	// Publisher is the player who has put the level in the arcade, if one has.
	Publisher     string
	Width, Height int
	// Par is the moves of the shortest win known, or zero if none is.
	Par int
	// ParProved is false if Par is only the best route known, which a player may beat.
	ParProved bool
	// Limit is the time allowed for a run, or zero if there is no clock.
	Limit  time.Duration
	Medals Medals
}

// Bytes returns about how much memory the board takes.
func (i Info) Bytes() int { return 3*i.Width*i.Height + 500 }

// Credit names the author, and the publisher if that is somebody else.
func (i Info) Credit() string {
	if i.Author == "" || i.Publisher == "" || i.Publisher == i.Author {
		return cmp.Or(i.Author, i.Publisher)
	}
	return i.Author + ", via " + i.Publisher
}

// Level is a level ready to be played.
type Level struct {
	Info
	Board games.Level
}

// Describe names a board. It has a par if its game can tell that without a search.
func Describe(id ID, title, author string, board games.Level) Level {
	info := Info{ID: id, Key: KeyOf(board), Game: GameOf(board), Title: title, Author: author, Limit: board.Limit()}
	info.Width, info.Height = board.Size()
	if info.Game.Shortest != nil {
		route := info.Game.Shortest(board)
		info.Par, info.ParProved = len(route), route != ""
		if info.Game.AuthorTime != nil && route != "" {
			info.Medals = MedalsFor(info.Game.AuthorTime(board, route).Round(medalPrecision), info.Limit)
		}
	}
	return Level{info, board}
}
