package main

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"ssh-arcade/levels/levelfile"
)

type convertCmd struct {
	levelArg
	To levelfile.Format `required:"" enum:"xsb,sok,text,maze" placeholder:"FORMAT" help:"xsb or sok for Sokoban; text or maze (binary) for mazes."`
}

// Run writes the good levels even if there are bad ones, and then fails.
func (c *convertCmd) Run(env *environment) error {
	if out, ok := env.stdout.(*os.File); ok && c.To == levelfile.Maze && term.IsTerminal(int(out.Fd())) {
		return errors.New("a .maze file is binary: redirect it with > NAME.maze")
	}
	file, err := c.selected(env)
	if err != nil {
		return err
	}
	refused := c.reportProblems(env, file)
	if len(file.Levels) == 0 {
		return refused
	}
	if c.To == levelfile.Maze && len(file.Levels) > 1 {
		return fmt.Errorf("a .maze file holds one maze: pick one of the %d levels with --level", len(file.Levels))
	}
	if err := levelfile.Write(env.stdout, file, c.To); err != nil {
		return err
	}
	return refused
}
