package command

import (
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/backend"
)

type rushCmd struct {
	Game string `arg:"" help:"sokoban or maze."`
}

func (c *rushCmd) Run(env *Env) error {
	var names []string
	for _, game := range env.RushGames() {
		if strings.EqualFold(game.Name, c.Game) {
			return env.screens(backend.Start{Rush: game})
		}
		names = append(names, game.Name)
	}
	return fmt.Errorf("there is no rush in %q; try %s", c.Game, strings.Join(names, " or "))
}
