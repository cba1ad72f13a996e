package arcade

import (
	"context"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Stroll is a third game, in which one walks to the end of a lane. Its rules,
// description and skin below are all that the arcade is told of it.

type lane int // its length

type strolled struct{ length, at int }

var strollRules = &games.Rules{
	Name: "stroll", Version: 1, Metrics: []games.Metric{games.ByMoves},
	Parse: func(text string) (games.Level, error) { return lane(len(text)), nil },
}

func (lane) Rules() *games.Rules           { return strollRules }
func (l lane) Size() (width, height int)   { return int(l) + 1, 1 }
func (l lane) Text() string                { return strings.Repeat("=", int(l)) }
func (l lane) Start() games.State          { return strolled{length: int(l)} }
func (lane) Limit() time.Duration          { return 0 }
func (s strolled) Player() grid.Point      { return grid.Point{X: s.at} }
func (s strolled) Won() bool               { return s.at == s.length }
func (strolled) Lost() bool                { return false }
func (strolled) Glide(grid.Dir) []grid.Dir { return nil }

func (s strolled) Tile(p grid.Point) grid.Tile {
	switch {
	case p == s.Player():
		return grid.Player
	case p == grid.Point{X: s.length}:
		return grid.Goal
	case p.Y == 0 && p.X >= 0 && p.X < s.length:
		return grid.Floor
	default:
		return grid.Void
	}
}

func (s strolled) Step(d grid.Dir) (games.State, games.Outcome) {
	to := s.Player().Step(d)
	if s.Tile(to) == grid.Void {
		return s, games.Blocked
	}
	return strolled{s.length, to.X}, games.Walked
}

func (s strolled) Unstep(d grid.Dir, _ games.Outcome) games.State {
	return strolled{s.length, s.Player().Step(d.Opposite()).X}
}

var stroll = levels.Define(levels.Game{
	Rules: strollRules, Title: "Stroll", Undo: true, SharedBoard: true,
	Pace: levels.Pace{Look: time.Minute, Step: time.Second, Patience: time.Minute}, FreshIsQuick: true,
	Fresh: func(_ context.Context, size levels.Size, _ [32]byte) (levels.Solved, error) {
		return levels.Solved{Board: lane(20 + size), Route: strings.Repeat("r", int(20+size))}, nil
	},
	Endless: []levels.Endless{{
		Pack: "lane", Title: "Long", Make: func(seed uint64) (games.Level, error) { return lane(3 + seed%5), nil },
	}},
	Playable: func(board games.Level) *grid.Grid {
		tiles := grid.New(int(board.(lane))+1, 1, grid.Floor)
		tiles.Set(grid.Point{}, grid.Goal)
		return tiles
	},
})

var strollSkin = skin.Define(skin.Skin{
	Game: stroll, About: "Walk to the flag.", Run: "do nothing", Sample: []grid.Tile{grid.Player, grid.Floor, grid.Goal},
	Style: &sprite.Style{Sheets: []sprite.Sheet{{Columns: 2, Floor: '.', Looks: map[sprite.Look]sprite.Art{
		sprite.Of(grid.Player): sprite.Text('T', 0, ":)"), sprite.Of(grid.Goal): sprite.Text('O', 0, "|>"),
	}}}},
})

func TestAThirdGameIsPlayedSavedRankedReplayedRacedAndGivenADaily(t *testing.T) {
	s := newSite(t, func(s *site) { s.config.skins = []*skin.Skin{strollSkin} })
	s.named("ada", "bob")
	s.connect("ada", "").choose("Stroll").sees("STROLL", "Long").send(enter).sees(":)", "|>", "Moves 0")
	s.connect("ada", "play lane/1").send(right, right).sees("Moves 2 ").send(ctrlC).ends()
	s.restart()
	c := s.connect("ada", "play lane/1").sees("Moves 2 ", "Resumed").send(right, right).sees("YOU WIN", "4 moves", "#1 of 1")
	c.send("p").sees("replay of ada", "Move 0/4").send(right).sees("Move 1/4")
	s.connect("bob", "play lane/1").send("b").sees("#1  ada").send("p").sees("replay of ada", "Move 0/4")

	ada := s.connect("ada", "race LANE --game stroll").sees("Stroll, private room").send(enter)
	bob := s.connect("bob", "race LANE").sees("2 of 8").send(enter).sees("starts in")
	s.advance(3 * time.Second)
	bob.sees("Moves 0")
	s.typeRoute(ada.sees("Moves 0"), strings.Repeat("r", 20)).sees("YOU WIN")

	s.says("ada", "daily", "daily-stroll/20300102")
	s.refused("ada", "submit daily-stroll/20300102", 1, "until it closes", "21r")
	s.connect("ada", "play daily-stroll/20300102").send(strings.Repeat(right, 21)).sees("YOU WIN", "Streak: 1 day", "!replay")
	s.says("ada", "daily", "stroll at par")
}
