package command

import (
	"fmt"
	"slices"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

type raceCmd struct {
	Code string `arg:"" optional:"" help:"A room's code; the room is made if it is new. Without one, a quick match."`
	Game string `placeholder:"GAME" help:"maze or sokoban."`
	Kind string `placeholder:"KIND" help:"plain, or for mazes any of dark,cheese,cat."`
	Size string `placeholder:"SIZE" help:"small, medium or large."`
}

func (c *raceCmd) Run(env *Env) (err error) {
	var wish race.Wish
	game := env.UsualRace()
	if c.Game != "" {
		game, err = env.game(c.Game)
		if err != nil {
			return err
		}
	}
	if c.Game+c.Kind+c.Size != "" {
		wish.Game = game
	}
	if c.Kind != "" {
		wish.Variant, err = variantNamed(game, c.Kind)
	}
	if err == nil && c.Size != "" {
		wish.Size, err = sizeNamed(game, c.Size)
	}
	if err == nil && c.Code != "" {
		wish.Code, err = race.ParseCode(c.Code)
	}
	if err != nil {
		return err
	}
	return env.screens(backend.Start{Race: &wish})
}

func variantNamed(game *levels.Game, typed string) (*string, error) {
	if name, found := game.FindVariant(typed); found {
		return &name, nil
	}
	names := []string{"plain"}
	for _, v := range game.Variants {
		names = append(names, strings.ReplaceAll(v.Name, " ", ""))
	}
	return nil, usageError{fmt.Errorf("a %s race has no kind %q; try %s", game.Name, typed, strings.Join(names, " or "))}
}

func sizeNamed(game *levels.Game, typed string) (*levels.Size, error) {
	var names []string
	for _, size := range game.RaceSizes() {
		names = append(names, size.String())
	}
	if i := slices.Index(names, strings.ToLower(typed)); i >= 0 {
		return &game.RaceSizes()[i], nil
	}
	return nil, usageError{fmt.Errorf("a %s race has no size %q; try %s", game.Name, typed, strings.Join(names, " or "))}
}
