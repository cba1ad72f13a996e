package command

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard/ladder"
)

// neighbours is how many places are shown on each side of the player's.
const neighbours = 2

type ladderCmd struct {
	Name   string `arg:"" help:"sokoban, maze or race."`
	Season string `placeholder:"YYYY-MM" help:"An earlier season."`
	Limit  int    `default:"10" help:"How many entries."`
	jsonFlag
}

type placeJSON struct {
	Rank        int    `json:"rank"`
	Name        string `json:"name"`
	Guest       bool   `json:"guest"`
	Score       int    `json:"score"`
	Played      int    `json:"played"`
	Provisional bool   `json:"provisional"`
	Needed      int    `json:"needed,omitempty"`
}

type ladderJSON struct {
	Ladder  string      `json:"ladder"`
	Season  string      `json:"season"`
	Final   bool        `json:"final"`
	Players int         `json:"players"`
	Entries []placeJSON `json:"entries"`
	You     *placeJSON  `json:"you,omitempty"`
	Around  []placeJSON `json:"around,omitempty"`
}

func (c *ladderCmd) Validate() (err error) {
	if c.Limit < 1 || c.Limit > maxTop {
		return fmt.Errorf("--limit must be from 1 to %d", maxTop)
	}
	if c.Season != "" {
		_, err = ladder.ParseSeason(c.Season)
	}
	return err
}

func (c *ladderCmd) Run(env *Env) error {
	key := ladder.Key{Name: c.Name, Season: env.Season()}
	if c.Season != "" {
		key.Season, _ = ladder.ParseSeason(c.Season) // Validate has
	}
	if err := env.CheckLadder(key); err != nil {
		return err
	}
	if err := env.Share().Hold().Set(c.Limit * rowBytes); err != nil {
		return err
	}
	if !c.JSON {
		return env.printLadder(key, c.Limit)
	}
	top, players := env.Ladder(key, 0, c.Limit)
	list := ladderJSON{
		Ladder: key.Name, Season: key.Season.String(), Final: env.SeasonClosed(key.Season),
		Players: players, Entries: env.placesJSON(top...),
	}
	if mine, row, placed := env.PlaceOn(key); placed {
		list.You, list.Around = &env.placesJSON(mine)[0], env.placesJSON(env.around(key, row, 0)...)
	}
	return env.printJSON(list)
}

// around returns the places near a row, leaving out the first few of the ladder.
func (env *Env) around(key ladder.Key, row, shown int) []ladder.Place {
	from := max(row-neighbours, shown)
	places, _ := env.Ladder(key, from, row+neighbours+1-from)
	return places
}

func (env *Env) placesJSON(places ...ladder.Place) []placeJSON {
	list := []placeJSON{}
	for _, p := range places {
		who := env.Player(p.Player)
		list = append(list, placeJSON{p.Rank, who.Name, who.Guest, p.Score, p.Played, p.Provisional, p.Needed})
	}
	return list
}

func (env *Env) printLadder(key ladder.Key, limit int) error {
	top, players := env.Ladder(key, 0, limit)
	open := key.Season == env.Season()
	switch {
	case players == 0 && !open:
		return env.printf("Nobody played on the %s ladder in %s.\n", key.Name, words.Season(key.Season))
	case players == 0 && key.Name == ladder.Race:
		return env.printf("Nobody is on this ladder yet. Be the first: %s -t race\n", env.SSHLine())
	case players == 0:
		return env.printf("Nobody is on this ladder yet. Be the first: %s -t rush %s\n", env.SSHLine(), key.Name)
	}
	rows := append([][]string{{"RANK", "NAME", "SCORE", "PLAYED", "", ""}}, env.placeRows(top)...)
	mine, row, placed := env.PlaceOn(key)
	if placed && row-neighbours > limit {
		rows = append(rows, []string{"..."})
	}
	if placed {
		rows = append(rows, env.placeRows(env.around(key, row, limit))...)
	}
	state := words.SeasonState(key.Season, env.SeasonClosed(key.Season), env.Now())
	err := env.printf("The %s ladder of %s: %s, %s.\n", key.Name, words.Season(key.Season), words.Count(players, "player"), state)
	if err == nil {
		err = env.printTable(rows)
	}
	if err == nil && placed && open {
		err = env.printf("%s\n", words.NextPlace(mine))
	}
	return err
}

func (env *Env) placeRows(places []ladder.Place) (rows [][]string) {
	for _, p := range places {
		var provisional, you string
		if p.Provisional {
			provisional = "provisional"
		}
		if p.Player == env.Me().ID {
			you = "< you"
		}
		rows = append(rows, []string{
			strconv.Itoa(p.Rank), env.Player(p.Player).Label(), strconv.Itoa(p.Score), words.Played(p), provisional, you,
		})
	}
	return rows
}
