package help

import (
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/levels"
)

func topics(games []*levels.Game, sshLine string) (all []topic) {
	for _, game := range games {
		page := topic{name: game.Title}
		for _, term := range skin.Of(game).Help {
			page.entries = append(page.entries, entry{term.Name, term.Text})
		}
		all = append(all, page)
	}
	all = append(all, []topic{
		{"Races", []entry{
			{"Start", "Two to eight players get the same fresh level. Enter says that you are ready; once two are, the rest have 15 s."},
			{"Finish", "The server's clock decides. There are no hints, and a paste is ignored."},
			{"Dropped", "Connect again with the same line, and you are back in the race."},
		}},
		{"Ranking", []entry{
			{"Boards", "Each level has its own: fewest moves and fewest pushes for Sokoban, best time for a maze."},
			{"Entries", "Only your best run counts. Equal moves go by pushes, and full ties share a rank."},
			{"Marks", "In the list of levels, √ is a win, ♦ is a win at par, and • is a level in progress."},
			{"You", "Your SSH key is your account. Without one you are a guest: ranked too, " +
				"but new on each connection unless you enter your return code. " +
				"A link code, in the settings, joins a guest or a second key to your account."},
		}},
	}...)
	if sshLine != "" {
		all = append(all, topic{"Commands", []entry{
			{"Play", sshLine + " -t play classic/2"},
			{"Boards", sshLine + " top classic/2"},
			{"Levels", sshLine + " levels"},
			{"Name", sshLine + " name ada"},
			{"More", sshLine + " help"},
		}})
	}
	return all
}
