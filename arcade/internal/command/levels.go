package command

import (
	"fmt"
	"strconv"
	"strings"

	"ssh-arcade/levels"
)

type playCmd struct {
	Level string `arg:"" optional:"" help:"A level, such as classic/2. Without one, the lobby."`
}

func (c *playCmd) Run(env *Env) error {
	var start *levels.Level
	if c.Level != "" {
		level, err := env.load(c.Level)
		if err != nil {
			return err
		}
		start = &level
	}
	if env.Screens == nil {
		return errNoTerminal
	}
	return env.Screens(start)
}

type levelsCmd struct {
	Pack string `arg:"" optional:"" help:"Only this pack."`
	jsonFlag
}

type levelJSON struct {
	ID      string `json:"id"`
	Game    string `json:"game"`
	Title   string `json:"title"`
	Author  string `json:"author,omitempty"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Par     int    `json:"par,omitempty"`
	LimitMS int64  `json:"limit_ms,omitempty"`
}

func (c *levelsCmd) Run(env *Env) error {
	packs, err := c.packs(env)
	if err != nil {
		return err
	}
	list := []levelJSON{}
	for _, pack := range packs {
		for _, l := range pack.Levels {
			list = append(list, levelJSON{
				ID: l.ID.String(), Game: l.Game.Name, Title: l.Title, Author: l.Author,
				Width: l.Width, Height: l.Height, Par: env.Search.Par(l), LimitMS: l.Limit.Milliseconds(),
			})
		}
	}
	if c.JSON {
		return env.printJSON(list)
	}
	rows := [][]string{{"LEVEL", "GAME", "SIZE", "PAR", "LIMIT", "TITLE", "AUTHOR"}}
	for _, l := range list {
		rows = append(rows, []string{
			l.ID, l.Game, fmt.Sprintf("%dx%d", l.Width, l.Height), orDash(l.Par, ""), orDash(int(l.LimitMS/1000), " s"), l.Title, l.Author,
		})
	}
	return env.printTable(rows)
}

func (c *levelsCmd) packs(env *Env) ([]levels.Pack, error) {
	if c.Pack == "" {
		return env.Levels.Packs(), nil
	}
	if pack, ok := env.Levels.Pack(strings.ToLower(c.Pack)); ok {
		return []levels.Pack{pack}, nil
	}
	var names []string
	for _, pack := range env.Levels.Packs() {
		names = append(names, pack.Name)
	}
	return nil, fmt.Errorf("there is no pack %q; the packs are %s", c.Pack, strings.Join(names, ", "))
}

func orDash(n int, unit string) string {
	if n == 0 {
		return "-"
	}
	return strconv.Itoa(n) + unit
}

type showCmd struct {
	Level string `arg:"" help:"A level, such as classic/2."`
}

func (c *showCmd) Run(env *Env) error {
	level, err := env.load(c.Level)
	if err != nil {
		return err
	}
	return env.printf("%s", level.Board.Text())
}
