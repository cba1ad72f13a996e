package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

const maxTop = 1000

// rowBytes is about the memory that a row of a listing takes until the client has read it.
const rowBytes = 600

func checkLimit(limit int) error {
	if limit < 1 || limit > maxTop {
		return fmt.Errorf("--limit must be from 1 to %d", maxTop)
	}
	return nil
}

// boardFlags choose one of a level's boards.
type boardFlags struct {
	By       string `placeholder:"METRIC" help:"Rank by moves or pushes (Sokoban), or time (mazes)."`
	Assisted bool   `help:"The board of runs that had help."`
}

func (f boardFlags) board(level levels.Info) (leaderboard.Board, error) {
	return backend.BoardOf(level, games.Metric(f.By), f.Assisted)
}

type topCmd struct {
	Level string `arg:"" optional:"" help:"A level, such as classic/2, or a pack. Without one, the overall ranking."`
	Week  bool   `help:"The overall ranking of this week alone."`
	boardFlags
	Limit int `default:"10" help:"How many entries."`
	jsonFlag
}

func (c *topCmd) namesLevel() bool { return strings.Contains(c.Level, "/") }

func (c *topCmd) Validate() error {
	if err := checkLimit(c.Limit); err != nil {
		return err
	}
	if !slices.Contains([]games.Metric{"", games.ByMoves, games.ByPushes, games.ByTime}, games.Metric(c.By)) {
		return errors.New("--by must be moves, pushes or time")
	}
	if !c.namesLevel() && (c.By != "" || c.Assisted) || c.Level != "" && c.Week {
		return errors.New("--by and --assisted go with a level, and --week goes without a level or a pack")
	}
	return nil
}

func (c *topCmd) Run(env *Env) error {
	if err := env.Share().Hold().Set(c.Limit * rowBytes); err != nil {
		return err
	}
	if !c.namesLevel() {
		return c.standings(env)
	}
	level, err := env.info(c.Level)
	if err != nil {
		return err
	}
	board, err := c.board(level)
	if err != nil {
		return err
	}
	if c.JSON {
		return env.printJSON(report.TopOf(env.Client, level, board, c.Limit))
	}
	entries := env.Top(board, 0, c.Limit)
	mine, ranked := env.Standing(board)
	if len(entries) == 0 {
		return env.printf("Nobody is on this board yet. Be the first: %s -t play %s\n", env.SSHLine(), level.ID)
	}
	if ranked && !slices.ContainsFunc(entries, func(e leaderboard.Entry) bool { return e.Player == mine.Player }) {
		entries = append(entries, mine)
	}
	return env.printEntries(level, entries)
}

func (env *Env) printEntries(level levels.Info, entries []leaderboard.Entry) error {
	by := words.Columns(level.Game)
	rows := [][]string{{"RANK", "NAME", "SCORE", "", "DATE", ""}}
	for _, e := range entries {
		note := env.ownMark(e.Player)
		if env.BeatsPar(level, e) {
			note = strings.TrimSpace("beats par  " + note)
		}
		rows = append(rows, []string{
			strconv.Itoa(e.Rank), env.Player(e.Player).Label(),
			words.Spell(e.Score, by[0]), words.Spell(e.Score, by[1]), e.At.UTC().Format(time.DateOnly), note,
		})
	}
	return env.printTable(rows)
}

func (env *Env) ownMark(id player.ID) string {
	if id == env.Me().ID {
		return "< you"
	}
	return ""
}
