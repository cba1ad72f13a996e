package lobby

import (
	"fmt"

	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// item is an entry of the menu. It has a route, something to do, or members.
type item struct {
	name, about string
	// note is shown beside the name.
	note    string
	poster  *levels.Game
	route   screen.Route
	do      func()
	members []item
}

// rushItem notes the player's highest place on a rush ladder.
func (l *lobby) rushItem() item {
	rush, highest := item{name: "Rush", about: "Three minutes of fresh levels, for the ladder.", route: screen.Rush{}}, 0
	for _, game := range l.Games() {
		place, placed := l.LadderPlace(game.Name)
		if placed && !place.Provisional && (highest == 0 || place.Rank < highest) {
			highest, rush.note, rush.poster = place.Rank, fmt.Sprintf("#%d", place.Rank), game
		}
	}
	return rush
}

// gameItems has an entry for each game, and reports whether the player has won any of their levels.
func (l *lobby) gameItems() (items []item, hasWon bool) {
	for _, game := range l.Games() {
		p := l.Progress(l.Packs(game)...)
		hasWon = hasWon || p.Won > 0
		items = append(items, item{
			name: game.Title, about: skin.Of(game).About, note: fmt.Sprintf("%d/%d", p.Won, p.Total),
			poster: game, route: screen.Picker{Game: game},
		})
	}
	return items, hasWon
}

// firstItems are the two that lead the menu, so that the rest are in the same place for everyone.
func (l *lobby) firstItems(returning bool) []item {
	if lesson, left := l.Lesson(); left && !returning {
		return []item{{
			name: "Tutorial", about: "New here? Press Enter, and learn by playing.", note: "start",
			poster: lesson.Game, do: func() { l.PlayLevel(lesson.ID, l.Open) },
		}, l.rushItem()}
	}
	resume := item{name: "Continue", about: "Go on where you left off.", do: l.goOn}
	if l.next.Exists() {
		title, _ := board.Caption(l.next.Level)
		resume.poster, resume.about = l.next.Level.Game, "Next up: "+title
		if l.next.Moves > 0 {
			resume.about, resume.note = title, fmt.Sprintf("move %d", l.next.Moves)
		}
	}
	if !returning && l.next.Exists() { // the host has hidden the tutorial
		resume.name = "Start"
		return []item{resume, l.rushItem()}
	}
	return []item{l.rushItem(), resume}
}

func (l *lobby) modeItems() []item {
	var streak, rank string
	if days := l.Streak(l.Today()); days > 0 {
		streak = words.Count(days, "day")
	}
	if total, ranked := l.Total(leaderboard.Overall, l.Me().ID); ranked {
		rank = fmt.Sprintf("#%d", total.Rank)
	}
	rankings := []item{
		{name: "Ladders", about: "This month's best at rushes and races.", route: screen.Ladder{}},
		{name: "Leaderboard", about: "The best runs, level by level.", route: screen.Ranking{}},
		{name: "Top players", about: "Points across all levels.", note: rank, route: screen.Overall{}},
	}
	if len(l.Contests()) > 0 {
		rankings = append(rankings, item{name: "Contests", about: "Past, present and to come.", route: screen.Contest{}})
	}
	return []item{
		{name: "Daily", about: "New levels each day, the same for all.", note: streak, route: screen.Daily{}},
		{name: "Race", about: "Up to eight players on one fresh level.", route: screen.RaceMenu{}},
		{name: "Rankings", about: "Ladders, level boards and top players.", note: rank, members: rankings},
		{name: "More", about: "Profile, settings, workshop and watching.", members: []item{
			{name: "Profile", about: "Your medals, places and badges.", route: screen.Profile{}},
			{name: "Settings", about: "Your name, theme, keys and codes.", route: screen.Settings{}},
			{name: "Workshop", about: "Make levels, and play everyone else's.", route: screen.Studio{}},
			{name: "Watch", about: "Look over somebody's shoulder, live.", route: screen.People{}},
		}},
	}
}

// givePosters gives the games in turn to the entries that have none of their own.
func givePosters(items []item, games []*levels.Game) {
	for i := range items {
		if items[i].poster == nil {
			items[i].poster = games[i%len(games)]
		}
		givePosters(items[i].members, games)
	}
}
