package arcade

import (
	"slices"

	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/skin/mazeskin"
	"ssh-arcade/arcade/internal/ui/skin/sokobanskin"
	"ssh-arcade/levels"
)

// skins is the one list of games, in the order that the arcade shows them.
var skins = []*skin.Skin{
	sokobanskin.Skin,
	mazeskin.Skin,
}

// offered returns the games of the list, and then those of some more skins.
func offered(more []*skin.Skin) (games []*levels.Game) {
	for _, s := range slices.Concat(skins, more) {
		games = append(games, s.Game)
	}
	return games
}
