package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// readFlags are the flags of every command that reads a level file.
type readFlags struct {
	Encoding levelfile.Encoding `placeholder:"NAME" help:"The file's encoding, such as latin1 or gbk."`
	Walls    levelfile.Digit    `placeholder:"0|1" help:"Which digit of a matrix is the wall."`
}

type uploadCmd struct {
	Title []string `arg:"" help:"The level's title."`
	Level int      `placeholder:"N" help:"Which level, if the file has several."`
	Draft bool     `help:"Keep it as a draft, and do not publish it."`
	readFlags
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
		if id, refusal = env.Workshop.Publish(env.Ctx, env.Allowance, draft); refusal == nil {
			return env.printf("%s\n", id)
		}
		if _, duplicate := errors.AsType[workshop.DuplicateError](refusal); duplicate {
			return refusal
		}
	}
	kept, err := env.Workshop.Keep(env.Ctx, env.Allowance, draft)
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
	title := levelfile.CleanText(env.text(c.Title))
	entry, err := c.read(env, data)
	if err != nil {
		if !c.Draft {
			return workshop.Draft{}, err
		}
		if unfinished, ok := workshop.ParseUnfinished(title, string(data)); ok {
			return unfinished, nil
		}
		return workshop.Draft{}, err
	}
	draft := workshop.CopyOf(title, entry.Level)
	draft.Proof, draft.Author = entry.Route, entry.Author
	return draft, nil
}

// read builds only the level that is wanted, so that a small file cannot unpack to a large one.
func (c *uploadCmd) read(env *Env, data []byte) (_ levelfile.Entry, err error) {
	options := levelfile.Options{
		Encoding: c.Encoding, Walls: c.Walls, MaxMoves: play.MaxMoves, Only: cmp.Or(c.Level, 1),
	}
	var file *levelfile.File
	busy := env.Search.Slowly(env.Ctx, func() { file, err = options.Read(data) })
	switch {
	case busy != nil || err != nil:
		return levelfile.Entry{}, errors.Join(busy, err)
	case c.Level == 0 && file.Count > 1:
		return levelfile.Entry{}, errors.New("the file has several levels; choose one with --level N")
	case len(file.Levels) > 0:
		env.warn(slices.Concat(file.WarningsFor(file.Levels...), file.Problems)) // the problem is with its saved route
		return file.Levels[0], nil
	case len(file.Problems) > 0:
		env.warn(file.Warnings)
		return levelfile.Entry{}, fmt.Errorf("line %d: %s", file.Problems[0].Line, file.Problems[0].Message)
	default:
		return levelfile.Entry{}, fmt.Errorf("the file has no level %d", c.Level)
	}
}

func (env *Env) warn(warnings []levelfile.Problem) {
	for _, warning := range warnings {
		fmt.Fprintf(env.Stderr, "arcade: warning: line %d: %s\n", warning.Line, printable(warning.Message))
	}
}
