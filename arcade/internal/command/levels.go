package command

import (
	"bytes"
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
	ID        string `json:"id"`
	Game      string `json:"game"`
	Title     string `json:"title"`
	Author    string `json:"author,omitempty"`
	Publisher string `json:"publisher,omitempty"`
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Par       int    `json:"par,omitempty"`
	LimitMS   int64  `json:"limit_ms,omitempty"`
}

// The levels of one listing are in memory until the client has read it, and past cheapLevels it waits its turn.
const levelBytes, cheapLevels = 400, 1000

func (c *levelsCmd) Run(env *Env) error {
	packs, err := c.packs(env)
	if err != nil {
		return err
	}
	count := 0
	for _, pack := range packs {
		count += len(pack.Levels)
	}
	if count == 0 && !c.JSON {
		return env.printf("There is nothing here yet. Add a level in the workshop, or with: %s upload TITLE < FILE\n", env.SSHLine)
	}
	if err := env.Share.Hold().Set(count * levelBytes); err != nil {
		return err
	}
	var text bytes.Buffer
	buffered := *env
	buffered.Stdout = &text
	write := func() { _ = c.write(&buffered, packs) } // a buffer cannot fail
	if count <= cheapLevels {
		write()
	} else if err := env.Share.Costly(env.Ctx, write); err != nil {
		return err
	}
	_, err = text.WriteTo(env.Stdout)
	return err
}

func (c *levelsCmd) write(env *Env, packs []levels.Pack) error {
	list, rows := []levelJSON{}, [][]string{{"LEVEL", "GAME", "SIZE", "PAR", "LIMIT", "TITLE", "AUTHOR"}}
	for _, pack := range packs {
		if c.Popular {
			pack.Levels = env.ByPopularity(pack.Levels)
		}
		for _, l := range pack.Levels {
			if c.JSON {
				list = append(list, levelJSON{
					ID: l.ID.String(), Game: l.Game.Name, Title: l.Title, Author: l.Author, Publisher: l.Publisher,
					Width: l.Width, Height: l.Height, Par: env.Pars.Of(l), LimitMS: l.Limit.Milliseconds(),
				})
				continue
			}
			rows = append(rows, []string{
				l.ID.String(), l.Game.Name, fmt.Sprintf("%dx%d", l.Width, l.Height), orDash(env.Pars.Of(l), ""),
				orDash(int(l.Limit.Seconds()), " s"), ansi.Truncate(l.Title, 28, "…"), ansi.Truncate(l.Credit(), 36, "…"),
			})
		}
	}
	if c.JSON {
		return env.printJSON(list)
	}
	return env.printTable(rows)
}

func (c *levelsCmd) packs(env *Env) ([]levels.Pack, error) {
	name, packs := strings.ToLower(c.Pack), env.Packs(nil)
	switch name {
	case "":
		return packs, nil
	case workshop.CommunityPack:
		return []levels.Pack{env.Workshop.Community(nil)}, nil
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
