package main

import (
	"fmt"

	"ssh-arcade/arcade"
)

type migrateCmd struct {
	Data string `env:"ARCADE_DATA" placeholder:"DIR" help:"The data folder of an arcade that is not serving."`
	To   string `required:"" placeholder:"URL" help:"An empty database, as postgres://USER:PASSWORD@HOST/DATABASE."`
}

func (c *migrateCmd) Run(env *environment) error {
	data, err := dataFolder(c.Data, "")
	if err != nil {
		return err
	}
	moved, err := arcade.Migrate(env.ctx, data, c.To)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(env.stdout, "The arcade is in PostgreSQL (players: %d, runs: %d). Give each node that URL as --store.\n", moved.Players, moved.Runs)
	return err
}
