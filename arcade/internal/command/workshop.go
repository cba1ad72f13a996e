package command

import (
	"errors"

	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

type withdrawCmd struct {
	Level string `arg:"" help:"One of your own: community/N or draft/N."`
}

func (c *withdrawCmd) Run(env *Env) error {
	id, err := levels.ParseID(c.Level)
	if err == nil {
		err = env.Withdraw(env.Ctx, id)
	}
	return env.confirm(err, "%s is gone.\n", id)
}

type showCmd struct {
	Level string `arg:"" help:"A level, such as classic/2, your own draft/1, or a whole pack."`
	To    string `enum:",xsb,sok,text,maze" default:"" placeholder:"FORMAT" help:"Write a file with the title: xsb, sok, text (maze) or maze (binary)."`
}

func (c *showCmd) Run(env *Env) error {
	if pack, is := packNamed(c.Level); is {
		return env.ShowPack(env.Ctx, env.download(pack), levelfile.Format(c.To))
	}
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return err
	}
	var (
		level levels.Level
		proof string
	)
	if id.Pack == workshop.DraftPack {
		var draft workshop.Draft
		draft, err = env.Draft(env.Ctx, id.Number)
		if err != nil {
			return err
		}
		level, err = draft.Level()
		if err != nil && c.To == "" { // unfinished, but still the player's to take
			return env.printf("%s", draft.Text())
		}
		if err == nil && workshop.Wins(level, draft.Proof) {
			proof = draft.Proof
		}
	} else {
		level, err = env.Show(env.Ctx, id)
	}
	switch {
	case err != nil:
		return err
	case c.To == "":
		return env.printf("%s", level.Board.Text())
	case levelfile.Format(c.To) == levelfile.Maze && env.Screens != nil:
		return errors.New("a terminal would garble a binary file: run this without -t, and add > FILE")
	}
	data, err := workshop.Export(level, proof, levelfile.Format(c.To))
	if err == nil {
		_, err = env.Stdout.Write(data)
	}
	return err
}
