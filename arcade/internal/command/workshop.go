package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

type uploadCmd struct {
	Title []string `arg:"" help:"The level's title."`
	Level int      `placeholder:"N" help:"Which level, if the file has several."`
	Draft bool     `help:"Keep it as a draft, and do not publish it."`
}

func (c *uploadCmd) Run(env *Env) error {
	if env.Me().Guest {
		return workshop.ErrGuest
	}
	if err := env.Allowance.Spend(ration.Upload); err != nil {
		return err
	}
	draft, err := c.draft(env)
	if err != nil {
		return err
	}
	var refusal error
	if !c.Draft {
		var id levels.ID
		if id, refusal = env.Workshop.Publish(env.Ctx, env.Visit, draft); refusal == nil {
			return env.printf("%s\n", id)
		}
		if _, duplicate := errors.AsType[workshop.DuplicateError](refusal); duplicate {
			return refusal
		}
	}
	kept, err := env.Workshop.Keep(env.Ctx, env.Visit, draft)
	switch {
	case refusal != nil && err != nil:
		return fmt.Errorf("%w; nor is it kept as a draft: %w", refusal, err)
	case refusal != nil:
		return fmt.Errorf("%w; it is kept as %s", refusal, kept.Info().ID)
	case err != nil:
		return err
	}
	return env.printf("%s\n", kept.Info().ID)
}

func (c *uploadCmd) draft(env *Env) (workshop.Draft, error) {
	data, err := env.readStdin()
	if err != nil {
		return workshop.Draft{}, err
	}
	title := levelfile.CleanText(strings.Join(c.Title, " "))
	entry, err := c.read(env, data)
	if err != nil {
		if unfinished, ok := workshop.ParseUnfinished(title, string(data)); ok && c.Draft {
			return unfinished, nil
		}
		return workshop.Draft{}, err
	}
	draft := workshop.CopyOf(title, entry.Level)
	draft.Proof = entry.Route
	return draft, nil
}

func (c *uploadCmd) read(env *Env, data []byte) (_ levelfile.Entry, err error) {
	var file *levelfile.File
	if busy := env.Search.Slowly(env.Ctx, func() { file, err = levelfile.Read(data) }); busy != nil || err != nil {
		return levelfile.Entry{}, errors.Join(busy, err)
	}
	number := max(c.Level, 1)
	if c.Level == 0 && (slices.ContainsFunc(file.Levels, func(e levelfile.Entry) bool { return e.Number > 1 }) ||
		slices.ContainsFunc(file.Problems, func(p levelfile.Problem) bool { return p.Number > 1 })) {
		return levelfile.Entry{}, errors.New("the file has several levels; choose one with --level N")
	}
	if i := slices.IndexFunc(file.Levels, func(e levelfile.Entry) bool { return e.Number == number }); i >= 0 && c.Level >= 0 {
		return file.Levels[i], nil
	}
	if i := slices.IndexFunc(file.Problems, func(p levelfile.Problem) bool { return p.Number == number }); i >= 0 {
		return levelfile.Entry{}, fmt.Errorf("line %d: %s", file.Problems[i].Line, file.Problems[i].Message)
	}
	return levelfile.Entry{}, fmt.Errorf("the file has no level %d", c.Level)
}

type withdrawCmd struct {
	Level string `arg:"" help:"One of your own: community/N or draft/N."`
}

func (c *withdrawCmd) Run(env *Env) error {
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return err
	}
	switch id.Pack {
	case workshop.CommunityPack:
		err = env.Workshop.Withdraw(env.Ctx, env.Me().ID, id.Number)
	case workshop.DraftPack:
		var draft workshop.Draft
		if draft, err = env.Workshop.Draft(env.Ctx, env.Me().ID, id.Number); err == nil {
			err = env.Workshop.Delete(env.Ctx, draft)
		}
	default:
		err = fmt.Errorf("%s is not in community or draft", id)
	}
	if err != nil {
		return err
	}
	return env.printf("%s is gone.\n", id)
}

type showCmd struct {
	Level string `arg:"" help:"A level, such as classic/2, or your own draft/1."`
	To    string `enum:",xsb,sok,text,maze" default:"" placeholder:"FORMAT" help:"Write a file with the title: xsb, sok, text (maze) or maze (binary)."`
}

func (c *showCmd) Run(env *Env) error {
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
		if draft, err = env.Workshop.Draft(env.Ctx, env.Me().ID, id.Number); err != nil {
			return err
		}
		if level, err = draft.Level(); err != nil && c.To == "" { // unfinished, but still the player's to take
			return env.printf("%s", workshop.DraftAlphabet.Format(draft.Tiles))
		}
		if err == nil && workshop.Wins(level, draft.Proof) {
			proof = draft.Proof
		}
	} else {
		level, err = env.Load(env.Ctx, id)
	}
	switch {
	case err != nil:
		return err
	case level.Limit > 0 && env.Sealed(id):
		return backend.SealedError("previews")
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
