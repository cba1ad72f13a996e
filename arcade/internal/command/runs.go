package command

import (
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

type solutionCmd struct {
	Level string       `arg:"" help:"A level that you have won, or a pack for a SOK file of all that you have won in it."`
	By    games.Metric `enum:",moves,pushes,time" default:"" placeholder:"METRIC" help:"Your best by moves or pushes."`
}

func (c *solutionCmd) Run(env *Env) error {
	if pack, is := packNamed(c.Level); is {
		return env.PackSolutions(env.Ctx, env.download(pack), c.By)
	}
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return err
	}
	route, err := env.Solution(env.Ctx, id, c.By)
	return env.confirm(err, "%s\n", route)
}

type submitCmd struct {
	Level    string             `arg:"" help:"The level that the route on stdin wins, or a pack for a SOK file."`
	Encoding levelfile.Encoding `placeholder:"NAME" help:"A SOK file's encoding, such as latin1 or gbk."`
	jsonFlag
}

func (c *submitCmd) Validate() error {
	if _, isPack := packNamed(c.Level); !isPack && (c.JSON || c.Encoding != levelfile.Encoding{}) {
		return errors.New("--json and --encoding go with a pack")
	}
	return nil
}

func (c *submitCmd) Run(env *Env) error {
	if pack, is := packNamed(c.Level); is {
		return c.runPack(env, pack)
	}
	id, err := levels.ParseID(c.Level)
	if err != nil {
		return err
	}
	receipt, err := env.Submit(env.Ctx, id, env.readStdin)
	if err != nil {
		return err
	}
	score := spellRoute(receipt.Score)
	if !receipt.IsStored() {
		return fmt.Errorf("the route wins in %s, but saving is delayed; the arcade keeps trying", score)
	}
	if env.Me().Hidden {
		return env.printf("%s won in %s. %s\n", id, score, words.SavedButHidden)
	}
	standing, _ := env.Standing(receipt.Board)
	return env.printf("%s won in %s. You are #%d on its assisted board.\n", id, score, standing.Rank)
}

func spellRoute(score games.Score) string {
	return words.Spell(score, games.ByMoves) + ", " + words.Spell(score, games.ByPushes)
}
