package command

import (
	"fmt"
	"slices"
	"strconv"

	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

type adminPackCmd struct {
	List   adminPackListCmd   `cmd:"" default:"withargs" help:"List every pack, hidden or not."`
	Add    adminPackAddCmd    `cmd:"" help:"Add the level file on stdin as a pack."`
	Hide   adminPackHideCmd   `cmd:"" help:"Take a pack out of every list. Its runs are kept."`
	Show   adminPackShowCmd   `cmd:"" help:"Bring a hidden pack back."`
	Remove adminPackRemoveCmd `cmd:"" help:"Delete an added pack. Its runs are kept."`
}

type adminPackListCmd struct{ jsonFlag }

func (c *adminPackListCmd) Run(env *Env) error {
	type packJSON struct {
		Name   string      `json:"name"`
		Title  string      `json:"title"`
		Levels int         `json:"levels"`
		Origin host.Origin `json:"origin"`
		Hidden bool        `json:"hidden"`
	}
	states := map[levels.Offer]string{levels.Listed: "shown", levels.Unlisted: "running", levels.Hidden: "hidden"}
	list, rows := []packJSON{}, [][]string{{"PACK", "LEVELS", "ORIGIN", "STATE", "TITLE"}}
	for _, p := range env.admin.AllPacks() {
		list = append(list, packJSON{p.Name, p.Title, len(p.Levels), p.Origin, p.Offer == levels.Hidden})
		rows = append(rows, []string{p.Name, strconv.Itoa(len(p.Levels)), string(p.Origin), states[p.Offer], p.Title})
	}
	return env.printList(c.JSON, list, rows, "There are no packs.")
}

type adminPackAddCmd struct {
	packArg
	readFlags
	skipBadFlag
	Replace bool `help:"Put it in place of the added pack of that name."`
}

func (c *adminPackAddCmd) Run(env *Env) error {
	pack, problems, err := env.admin.AddPack(env.Ctx, host.NewPack{
		Name: c.name(), Replace: c.Replace, SkipBad: c.SkipBad,
		Options: levelfile.Options{Encoding: c.Encoding, Walls: c.Walls},
	}, func() ([]byte, error) { return env.readUpTo(host.MaxPackBytes) })
	env.printProblems(problems)
	if err != nil {
		return err
	}
	return env.printf("Added %s, with %s. To play: %s -t play %s\n",
		pack.Name, words.Count(len(pack.Levels), "level"), env.SSHLine(), pack.Levels[0].ID)
}

// printProblems prints the first few, and refusals before warnings.
func (env *Env) printProblems(problems []levels.Problem) {
	const most = 20
	var refusals, warnings []string
	for _, p := range problems {
		text := p.String()
		if p.Path == "" {
			text = fmt.Sprintf("line %d: %s", p.Line, p.Message)
		}
		if p.Warning {
			warnings = append(warnings, "warning: "+text)
		} else {
			refusals = append(refusals, text)
		}
	}
	lines := slices.Concat(refusals, warnings)
	if len(lines) > most {
		lines = append(lines[:most], fmt.Sprintf("and %d more, which arcade check lists", len(lines)-most))
	}
	for _, line := range lines {
		fmt.Fprintln(env.Stderr, "arcade: "+printable(line))
	}
}

type adminPackHideCmd struct{ packArg }

func (c *adminPackHideCmd) Run(env *Env) error {
	err := env.admin.SetPackHidden(env.Ctx, c.name(), true)
	return env.confirm(err, "%s is hidden.\n", c.name())
}

type adminPackShowCmd struct{ packArg }

func (c *adminPackShowCmd) Run(env *Env) error {
	err := env.admin.SetPackHidden(env.Ctx, c.name(), false)
	return env.confirm(err, "%s is shown.\n", c.name())
}

type adminPackRemoveCmd struct{ packArg }

func (c *adminPackRemoveCmd) Run(env *Env) error {
	err := env.admin.RemovePack(env.Ctx, c.name())
	return env.confirm(err, "%s is removed.\n", c.name())
}
