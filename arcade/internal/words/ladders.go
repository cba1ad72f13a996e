package words

import (
	"fmt"

	"ssh-arcade/leaderboard/ladder"
)

// Season names a season.
func Season(s ladder.Season) string { return s.Start().Format("January 2006") }

// LadderRule says how a ladder is scored.
func LadderRule(name string) string {
	if name == ladder.Race {
		return "Races between players with SSH keys move a rating, which lasts across seasons."
	}
	return "Your best five rushes in a row, averaged without their best and worst."
}

// Played counts a place's rushes or races.
func Played(p ladder.Place) string { return Count(p.Played, unitOf(p.Name)) }

func unitOf(name string) string {
	if name == ladder.Race {
		return "race"
	}
	return "rush"
}

// NextPlace says what a player needs to rise on a ladder that is open.
func NextPlace(p ladder.Place) string {
	switch left := ladder.Window - p.Played; {
	case p.Provisional && left > 0:
		return fmt.Sprintf("Provisional: %s to go for a full place.", Count(left, unitOf(p.Name)))
	case p.Provisional:
		return "Provisional until you have five rushes in a row."
	case p.Needed == 0:
		return "You lead."
	case p.NextRush > 0:
		return fmt.Sprintf("%s more for the next place: a rush of %d does it.", Count(p.Needed, "point"), p.NextRush)
	default:
		return fmt.Sprintf("%s more for the next place.", Count(p.Needed, "point"))
	}
}

// Badge names one of a closed season's top three places.
func Badge(p ladder.Place) string {
	return fmt.Sprintf("%s %s %s", [...]string{"1st", "2nd", "3rd"}[p.Rank-1], p.Name, p.Season)
}
