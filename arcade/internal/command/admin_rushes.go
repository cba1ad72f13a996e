package command

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard/ladder"
)

// idBase makes a rush's ID short enough to type.
const idBase = 36

func rushID(rush ladder.Rush) string { return strconv.FormatUint(uint64(rush.ID), idBase) }

type adminRushesCmd struct {
	Name string `arg:"" optional:"" help:"A player, to list all of its rushes instead."`
	jsonFlag
}

func (c *adminRushesCmd) Run(env *Env) error {
	type rowJSON struct {
		ID   string `json:"id"`
		Name string `json:"name"`
		report.Rush
		Inhuman string `json:"inhuman"`
		Voided  bool   `json:"voided"`
	}
	rushes, empty, err := c.read(env)
	if err != nil {
		return err
	}
	list, rows := []rowJSON{}, [][]string{{"ID", "NAME", "GAME", "SCORE", "LEVELS", "STARTED", "TIMING", ""}}
	for _, r := range rushes {
		who, voided := env.admin.Player(r.Player), ""
		if r.Voided {
			voided = "voided"
		}
		list = append(list, rowJSON{
			rushID(r), who.Name,
			report.Rush{Game: r.Game, Score: r.Score, Levels: r.Levels, At: r.Start.Truncate(time.Second)},
			r.Inhuman, r.Voided,
		})
		rows = append(rows, []string{
			rushID(r), who.Label(), r.Game, strconv.Itoa(r.Score), strconv.Itoa(r.Levels),
			r.Start.Format("2006-01-02 15:04"), r.Inhuman, voided,
		})
	}
	return env.printList(c.JSON, list, rows, empty)
}

func (c *adminRushesCmd) read(env *Env) (rushes []ladder.Rush, empty string, err error) {
	if c.Name == "" {
		rushes, err = env.admin.InhumanRushes(env.Ctx, maxTop)
		return rushes, "No rush has a timing that a person could not produce.", err
	}
	who, err := env.admin.Find(c.Name)
	if err == nil {
		rushes, err = env.admin.Rushes(env.Ctx, who.ID)
	}
	return rushes, who.Name + " has no rushes.", err
}

type adminVoidRushCmd struct {
	ID     string `arg:"" optional:"" help:"From admin rushes."`
	Player string `placeholder:"NAME" help:"Void all of this player's rushes instead."`
}

func (c *adminVoidRushCmd) Validate() error {
	if (c.ID == "") == (c.Player == "") {
		return errors.New("give a rush's ID, or --player NAME")
	}
	return nil
}

func (c *adminVoidRushCmd) Run(env *Env) error {
	if c.Player != "" {
		who, err := env.admin.Find(c.Player)
		if err != nil {
			return err
		}
		voided, err := env.admin.VoidRushes(env.Ctx, who.ID)
		return env.confirm(err, "Voided %s of %s.\n", words.Count(voided, "rush"), who.Name)
	}
	id, err := strconv.ParseUint(c.ID, idBase, 64)
	if err != nil {
		return fmt.Errorf("%q is not a rush's ID; admin rushes lists them", c.ID)
	}
	rush, err := env.admin.VoidRush(env.Ctx, int64(id))
	if err != nil {
		return err
	}
	final := ""
	if season := ladder.SeasonOf(rush.Start); env.SeasonClosed(season) {
		final = fmt.Sprintf(" The ladder of %s is final, and stays as it is.", words.Season(season))
	}
	return env.printf("Voided the %s rush of %s that scored %d.%s\n",
		rush.Game, env.admin.Player(rush.Player).Name, rush.Score, final)
}
