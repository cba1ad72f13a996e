// Package contest runs contests: levels that are secret until a start, sealed until
// the standings are final, and an ordinary pack from then on.
package contest

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// ID tells a contest from a cancelled one of the same name.
type ID int64

// State is how far a contest has come.
type State string

// The states.
const (
	Upcoming State = "upcoming"
	// Running lasts a moment beyond the end, until the last runs are stored.
	Running State = "running"
	Final   State = "final"
)

// Contest is what anyone may know of one. Its Levels are shared and must not be changed.
type Contest struct {
	ID           ID
	Name         string
	State        State
	Starts, Ends time.Time
	// The rest is empty until the start.
	Title  string
	Rule   leaderboard.Rule
	Levels []levels.Info
}

// Standings names the contest's standings.
func (c Contest) Standings() leaderboard.Name { return leaderboard.Name(fmt.Sprint("contest/", c.ID)) }

// Counts reports whether a win at a time counts.
func (c Contest) Counts(at time.Time) bool { return c.State == Running && at.Before(c.Ends) }

// Stored is a contest as the store keeps it, besides its levels.
type Stored struct {
	ID                  ID
	Name, Title, Author string
	Starts, Ends        time.Time
	Final               bool
}

// StoredLevel is a contest's level as the store keeps it. Its par is settled once, so that no points move.
type StoredLevel struct {
	Title, Author string
	Board         games.Level
	Par           int
	ParProved     bool
}

// KeyOf gives a board a key that only this contest has. So no run, saved position or
// attempt on the same board elsewhere is ever taken for one made here.
func (s Stored) KeyOf(board games.Level) levels.Key {
	sum := sha256.Sum256(fmt.Appendf(nil, "contest\n%d\n%s", s.ID, levels.KeyOf(board)))
	return levels.Key(hex.EncodeToString(sum[:16]))
}

// Describe names one of the contest's levels.
func (s Stored) Describe(number int, stored StoredLevel) levels.Level {
	level := levels.Describe(levels.ID{Pack: s.Name, Number: number}, stored.Title, stored.Author, stored.Board)
	level.Key, level.Par, level.ParProved = s.KeyOf(stored.Board), stored.Par, stored.ParProved
	return level
}

// Ranking defines the contest's standings, given its levels.
func (s Stored) Ranking(list []levels.Info) leaderboard.Definition {
	return leaderboard.Definition{
		Name: Contest{ID: s.ID}.Standings(), Rule: leaderboard.RuleFor(list), Levels: leaderboard.SetOf(list),
		Span: leaderboard.Span{From: s.Starts, Until: s.Ends},
	}
}
