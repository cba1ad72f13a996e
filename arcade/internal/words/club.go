package words

import (
	"cmp"
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/player"
)

var podium = [...]string{1: "🥇", 2: "🥈", 3: "🥉"}

// maxOnPodium keeps a wide tie to a few lines.
const maxOnPodium = 8

// News puts an event into words for the club's chat. It is empty if there is nobody to name.
func News(arcade string, e news.Event, label func(player.ID) string) string {
	if len(e.Places) == 0 {
		return ""
	}
	score := func(p news.Place) string { return Spell(p.Score, e.Level.Game.Metrics[0]) }
	var heading string
	switch e.Kind {
	case news.RecordSet:
		best := e.Places[0]
		return fmt.Sprintf("⚡ %s: %s set a record on %s: %s", arcade, label(best.Player), e.Level.ID, score(best))
	case news.DailyClosed:
		heading = fmt.Sprintf("📅 %s: the daily %s of %s", arcade, e.Level.Game.Name, e.Level.Title)
	case news.ContestEnded:
		heading = fmt.Sprintf("🏆 %s: the final standings of %s", arcade, cmp.Or(e.Title, e.Name))
		score = contestScore
	}
	lines := []string{heading + " (" + Count(e.Players, "player") + ")"}
	for _, p := range e.Places {
		switch {
		case p.Rank >= len(podium):
		case len(lines) > maxOnPodium:
			return strings.Join(append(lines, "and more who tied"), "\n")
		default:
			lines = append(lines, fmt.Sprintf("%s %s: %s", podium[p.Rank], label(p.Player), score(p)))
		}
	}
	return strings.Join(lines, "\n")
}

// contestScore has no points for a contest that goes by levels won.
func contestScore(p news.Place) string {
	if p.Points == 0 {
		return Count(p.Levels, "level")
	}
	return Count(p.Points, "point") + " from " + Count(p.Levels, "level")
}
