package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/workshop"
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
	return env.screens(backend.Start{Level: start})
}

type levelsCmd struct {
	Pack    string `arg:"" optional:"" help:"Only this pack. Your own drafts are the pack draft."`
	Popular bool   `help:"Put the levels that most players have won first."`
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
		if c.Popular {
			pack.Levels = env.ByPopularity(pack.Levels)
		}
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
	if len(list) == 0 {
		return env.printf("There is nothing here yet. Add a level in the workshop, or with: %s upload TITLE < FILE\n", env.SSHLine)
	}
	rows := [][]string{{"LEVEL", "GAME", "SIZE", "PAR", "LIMIT", "TITLE", "AUTHOR"}}
	for _, l := range list {
		rows = append(rows, []string{
			l.ID, l.Game, fmt.Sprintf("%dx%d", l.Width, l.Height), orDash(l.Par, ""), orDash(int(l.LimitMS/1000), " s"), ansi.Truncate(l.Title, 28, "…"), ansi.Truncate(l.Author, 20, "…"),
		})
	}
	return env.printTable(rows)
}

func (c *levelsCmd) packs(env *Env) ([]levels.Pack, error) {
	name, packs := strings.ToLower(c.Pack), env.AllPacks()
	switch name {
	case "":
		return packs, nil
	case workshop.CommunityPack:
		return []levels.Pack{env.Workshop.Community()}, nil
	case workshop.DraftPack:
		drafts, err := env.Workshop.Drafts(env.Ctx, env.Me().ID)
		var pack levels.Pack
		for _, draft := range drafts {
			pack.Levels = append(pack.Levels, draft.Info())
		}
		return []levels.Pack{pack}, err
	}
	if game, isDaily := daily.GameOf(name); isDaily {
		_, err := env.Daily.Load(env.Ctx, env.Daily.Today().ID(game))
		return []levels.Pack{env.Daily.Pack(game)}, err
	}
	if slices.ContainsFunc(levels.RandomSizes(), func(size levels.RandomSize) bool { return size.Pack == name }) {
		return nil, fmt.Errorf("%s is endless, so it has no list: %[1]s/1, %[1]s/2 and so on are the mazes of those seeds", name)
	}
	var names []string
	for _, pack := range packs {
		if pack.Name == name {
			return []levels.Pack{pack}, nil
		}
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
