package quota

import (
	"time"

	"ssh-arcade/arcade/internal/player"
)

var (
	// NewCode counts link codes and return codes that are made.
	NewCode = &Kind{"new codes", 20, 10 * time.Second}
	// invitationGuess is more generous than LinkGuess, since a whole class copies one code from a wall.
	invitationGuess = &Kind{"wrong invitation codes", 10, 30 * time.Second}
	// newPlayer counts players who reach the store, and so stay in memory for good.
	// An address has 3,000 at once, and earns 1,000 a day.
	newPlayer = &Kind{"new players from your address", 3000 / addressShare, 24 * time.Hour / 1000 * addressShare}
)

// Guesses returns the quota of wrong link codes and return codes.
func (a Allowance) Guesses() player.Guesses { return guesses{a, LinkGuess} }

// InvitationGuesses returns the quota of wrong invitation codes.
func (a Allowance) InvitationGuesses() player.Guesses { return guesses{a, invitationGuess} }

type guesses struct {
	Allowance
	kind *Kind
}

func (g guesses) Take() error { return g.Spend(g.kind) }

func (g guesses) GiveBack() { g.charge(g.kind, g.Visit.Player().ID, -1) }

// MayAddPlayer refuses a new player while the address is paying off earlier ones.
func (a Allowance) MayAddPlayer() error {
	return a.Ledger.spend(newPlayer, a.Visit.Player().ID, a.Address, 0, false)
}

// AddedPlayer charges the address for a player who has been stored.
func (a Allowance) AddedPlayer(id player.ID) { a.charge(newPlayer, id, 1) }

func (a Allowance) charge(kind *Kind, id player.ID, units float64) {
	_ = a.Ledger.spend(kind, id, a.Address, units, true) // forced, so never refused
}
