package command

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/levels"
)

type playCmd struct {
	Level string `arg:"" optional:"" help:"A level, such as classic/2. Without one, the lobby."`
}

func (c *playCmd) Run(env *Env) error {
	if c.Level == "" {
		return env.screens(backend.Start{})
	}
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return err
	}
	game, err := env.Play(env.Ctx, id)
	if err != nil {
		return err
	}
	return env.screens(backend.Start{Game: game})
}

type levelsCmd struct {
	Pack    string `arg:"" optional:"" help:"Only this pack. Your own drafts are the pack draft."`
	Popular bool   `help:"Put the levels that most players have won first."`
	jsonFlag
}

// The levels of one listing are in memory until the client has read it, and past cheapLevels it waits its turn.
const levelBytes, cheapLevels = 500, 1000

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
		return env.printf("There is nothing here yet. Add a level in the workshop, or with: %s upload TITLE < FILE\n", env.SSHLine())
	}
	if err := env.Share().Hold().Set(count * levelBytes); err != nil {
		return err
	}
	var text bytes.Buffer
	buffered := *env
	buffered.Stdout = &text
	write := func() { _ = c.write(&buffered, packs) } // a buffer cannot fail
	if count <= cheapLevels {
		write()
	} else {
		err = env.Share().Costly(env.Ctx, write)
	}
	if err != nil {
		return err
	}
	_, err = text.WriteTo(env.Stdout)
	return err
}

func (c *levelsCmd) write(env *Env, packs []levels.Pack) error {
	list, rows := []report.Level{}, [][]string{{"LEVEL", "GAME", "SIZE", "PAR", "LIMIT", "TITLE", "AUTHOR"}}
	for _, pack := range packs {
		if c.Popular {
			pack.Levels = env.ByPopularity(pack.Levels)
		}
		for _, l := range pack.Levels {
			if c.JSON {
				list = append(list, report.LevelOf(env.Client, l))
				continue
			}
			rows = append(rows, []string{
				l.ID.String(), l.Game.Name, fmt.Sprintf("%dx%d", l.Width, l.Height), orDash(env.Par(l), ""),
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
	if c.Pack == "" {
		return env.Packs(nil), nil
	}
	pack, err := env.Pack(env.Ctx, strings.ToLower(c.Pack))
	return []levels.Pack{pack}, err
}

func orDash(n int, unit string) string {
	if n == 0 {
		return "-"
	}
	return strconv.Itoa(n) + unit
}
