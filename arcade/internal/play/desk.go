package play

import (
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// desk is what one player's connections share. The Service's lock guards it.
type desk struct {
	owner player.ID
	seats int
	saves map[levels.Key]save
}

// save is the last saving of a position.
type save struct{ serial, moves int }

// allows reports whether a game may save its position, and notes it if so. One
// that another connection has overtaken may not until it has caught up, or a
// stray key in a forgotten window would cost a long solve.
func (d *desk) allows(game *Game) bool {
	last, moves := d.saves[game.level.Key], game.Score().Moves
	if game.Phase() == Won {
		moves = 0
	}
	if last.serial != game.lastSave && last.moves > moves {
		return false
	}
	if d.saves == nil {
		d.saves = map[levels.Key]save{}
	}
	game.lastSave = last.serial + 1
	d.saves[game.level.Key] = save{game.lastSave, moves}
	return true
}
