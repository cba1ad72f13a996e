package command

import (
	"errors"

	"ssh-arcade/arcade/internal/backend"
)

type joinCmd struct {
	Code []string `arg:"" help:"The code that the host gave you."`
}

func (c *joinCmd) Run(env *Env) error {
	if !env.Me().CanReturn() && env.Screens == nil {
		return errors.New("without an SSH key, a code lets you in for one connection; add -t to the ssh line to play")
	}
	if err := env.Join(env.Ctx, env.text(c.Code)); err != nil {
		return err
	}
	if env.Screens == nil {
		return env.printf("Welcome, %s. From now on, play with: %s\n", env.Me().Name, env.asMe())
	}
	if err := env.Enter(); err != nil {
		return err
	}
	return env.screens(backend.Start{})
}

// runInside refuses a player whom the rules shut out all but the ways in, and the ways to its own data.
func (env *Env) runInside(command runner) error {
	switch c := command.(type) {
	case *joinCmd, *returnCmd, *exportCmd, *deleteCmd, *whoamiCmd, *helpCmd:
		return command.Run(env)
	case *linkCmd:
		if c.Code != "" { // which a player who is let in has made
			return command.Run(env)
		}
	}
	if err := env.Enter(); err != nil {
		return err
	}
	return command.Run(env)
}
