package words

import (
	"fmt"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/ladder"
)

// Season names a season.
func Season(s ladder.Season) string { return s.Start().Format("January 2006") }

// Ladder returns a ladder's name as a heading.
func Ladder(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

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
		return fmt.Sprintf("%s more for the next place: score %d next time.", Count(p.Needed, "point"), p.NextRush)
	default:
		return fmt.Sprintf("%s more for the next place.", Count(p.Needed, "point"))
	}
}

// Badge names one of a closed season's top three places.
func Badge(p ladder.Place) string {
	return fmt.Sprintf("%s %s %s", [...]string{"1st", "2nd", "3rd"}[p.Rank-1], p.Name, p.Season)
}

// Badges lists what a player has to show for good.
func Badges(p backend.Profile) (badges []string) {
	for _, place := range p.Badges {
		badges = append(badges, Badge(place))
	}
	if beaten := p.ParsBeaten(); beaten > 0 {
		badges = append(badges, "beat par on "+Count(beaten, "level"))
	}
	return badges
}

// LadderStanding spells a place on a ladder.
func LadderStanding(s backend.LadderStanding) string {
	text := fmt.Sprintf("#%d of %d with %d", s.Rank, s.Players, s.Score)
	if s.Provisional {
		text += ", provisional"
	}
	return text
}

// Points spells a place in the overall ranking, which may be none.
func Points(total leaderboard.Total) string {
	if total.Rank == 0 {
		return "no points yet"
	}
	return fmt.Sprintf("%s, #%d", Count(total.Points, "point"), total.Rank)
}

// SeasonState says how long a season has to run.
func SeasonState(season ladder.Season, closed bool, now time.Time) string {
	const day = 24 * time.Hour
	switch left := season.End().Sub(now); {
	case closed:
		return "final"
	case left <= 0:
		return "about to close"
	case left < time.Hour:
		return Count(int(left/time.Minute)+1, "minute") + " left"
	case left < 2*day:
		return Count(int(left/time.Hour), "hour") + " left"
	default:
		return Count(int(left/day), "day") + " left"
	}
}
