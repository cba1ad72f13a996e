package ladder

import (
	"cmp"
	"slices"
	"time"

	"ssh-arcade/leaderboard"
)

const (
	// Window is how many rushes in a row make a ladder score, and how many races end a provisional rating.
	Window = 5
	// counted is how many of a window are left without its best and its worst.
	counted = Window - 2
	// Kept is how many of a player's latest rushes in a game are stored.
	Kept = 100
)

// Rush is a rush that has ended. It belongs to the season in which it started.
type Rush struct {
	// ID is chosen by the caller, so that storing a rush twice counts it once.
	ID     int64                `json:"id"`
	Player leaderboard.PlayerID `json:"player"`
	Game   string               `json:"game"`
	Start  time.Time            `json:"start"`
	Score  int                  `json:"score"`
	// Levels counts those won.
	Levels int `json:"levels"`
	Moves  int `json:"moves"`
	// Inhuman says why no person could have played with this timing. It is empty if one could.
	Inhuman string `json:"inhuman,omitempty"`

	Voided bool `json:"-"`
	// Dropped counts the rushes of its season just before this one that are no longer stored.
	Dropped int `json:"-"`
	// LinkedFrom is who played it, if that player has since been linked into this one. Only those of one player are
	// in a row, or anybody could rush on many keys and link the lucky ones.
	LinkedFrom leaderboard.PlayerID `json:"-"`
}

// A history is one player's stored rushes in one game, oldest first.
type history []Rush

// bySeason cuts a history at each new season. In each, those of a linked player stand together, before the rest.
func (h history) bySeason() []history {
	seasons := cut(h, func(a, b Rush) bool { return SeasonOf(a.Start) == SeasonOf(b.Start) })
	linkedFirst := func(a, b Rush) int { return cmp.Compare(b.LinkedFrom, a.LinkedFrom) }
	for i, season := range seasons {
		if !slices.IsSortedFunc(season, linkedFirst) {
			seasons[i] = slices.SortedStableFunc(slices.Values(season), linkedFirst)
		}
	}
	return seasons
}

func cut(h history, together func(a, b Rush) bool) (parts []history) {
	for from, i := 0, 1; i <= len(h); i++ {
		if i == len(h) || !together(h[i-1], h[i]) {
			parts, from = append(parts, h[from:i]), i
		}
	}
	return parts
}

// bestWindow returns the places in one season's history of its best rushes in a
// row, with their average, or none. A voided rush is passed over.
func (h history) bestWindow() (best []int, average int) {
	var row []int
	for i, rush := range h {
		if rush.Dropped > 0 || i > 0 && rush.LinkedFrom != h[i-1].LinkedFrom {
			row = nil
		}
		if rush.Voided {
			continue
		}
		row = append(row, i)
		if len(row) < Window {
			continue
		}
		window := row[len(row)-Window:]
		var scores [Window]int
		for j, at := range window {
			scores[j] = h[at].Score
		}
		if score := averageOf(scores); best == nil || score > average {
			best, average = window, score
		}
	}
	return best, average
}

func averageOf(scores [Window]int) (sum int) {
	slices.Sort(scores[:])
	for _, score := range scores[1 : Window-1] {
		sum += score
	}
	return sum / counted
}

// entry sums up one season's history. A provisional score is the best rush, so that it never falls.
func (h history) entry() (e entry) {
	for _, rush := range h {
		e.player = rush.Player
		e.played += rush.Dropped
		if !rush.Voided {
			e.played++
			e.score = max(e.score, rush.Score)
		}
	}
	window, average := h.bestWindow()
	e.provisional = window == nil
	if !e.provisional {
		e.score = average
	}
	return e
}

// Trim bounds what is stored of one player's rushes in one game, given oldest first. It
// keeps the latest, the best ever, and the best windows of the last two seasons played.
// It returns those to delete, and those whose Dropped has changed.
func Trim(rushes []Rush) (surplus, changed []Rush) {
	keep, best := map[int64]bool{}, Rush{Score: -1}
	for i, rush := range rushes {
		keep[rush.ID] = i >= len(rushes)-Kept
		if !rush.Voided && rush.Score > best.Score {
			best = rush
		}
	}
	keep[best.ID] = true
	seasons := history(rushes).bySeason()
	for i, season := range seasons {
		if window, _ := season.bestWindow(); window != nil && i >= len(seasons)-2 {
			for _, at := range window {
				keep[season[at].ID] = true
			}
		}
		dropped := 0
		for _, rush := range season {
			switch {
			case !keep[rush.ID] && rush.Voided:
				surplus, dropped = append(surplus, rush), dropped+rush.Dropped
			case !keep[rush.ID]:
				surplus, dropped = append(surplus, rush), dropped+rush.Dropped+1
			case dropped > 0:
				rush.Dropped += dropped
				changed, dropped = append(changed, rush), 0
			}
		}
	}
	return surplus, changed
}

// rushFor returns the least score with which one more rush, after four, makes an average, or zero if none does.
func rushFor(average int, before [Window - 1]int) int {
	slices.Sort(before[:])
	needed := counted*average - before[1] - before[2]
	if needed > before[3] { // it would be the best, which is left out
		return 0
	}
	return max(needed, 1)
}
