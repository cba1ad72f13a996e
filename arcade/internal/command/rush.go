package command

import (
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/levels"
)

type rushCmd struct {
	Game string `arg:"" help:"sokoban or maze."`
}

func (c *rushCmd) Run(env *Env) error {
	game, known := levels.GameNamed(c.Game)
	if !known {
		return fmt.Errorf("there is no game %q", c.Game)
	}
	return env.screens(backend.Start{Rush: game})
}
