package command

import (
	"fmt"

	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

type solutionCmd struct {
	Level string `arg:"" help:"A level that you have won."`
}

func (c *solutionCmd) Run(env *Env) error {
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return err
	}
	route, err := env.Solution(env.Ctx, id)
	if err != nil {
		return err
	}
	return env.printf("%s\n", route)
}

type submitCmd struct {
	Level string `arg:"" help:"The Sokoban level that the route on stdin wins."`
}

func (c *submitCmd) Run(env *Env) error {
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return err
	}
	receipt, err := env.Submit(env.Ctx, id, env.readStdin)
	if err != nil {
		return err
	}
	score := words.Spell(receipt.Score, games.ByMoves) + ", " + words.Spell(receipt.Score, games.ByPushes)
	if !receipt.IsStored() {
		return fmt.Errorf("the route wins in %s, but saving is delayed; the arcade keeps trying", score)
	}
	standing, _ := env.Standing(receipt.Board)
	return env.printf("%s won in %s. You are #%d on its assisted board, where your later runs on it also go.\n", id, score, standing.Rank)
}
