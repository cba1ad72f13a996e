package help

func topics(sshLine string) []topic {
	all := []topic{
		{"Sokoban", []entry{
			{"Aim", "Push every box onto a goal. You push one box at a time, and can never pull."},
			{"Score", "Moves and pushes. Undone moves and bumps into walls do not count. Par is the fewest moves possible."},
			{"Undo", "u undoes and y redoes. r goes back to the start, and u undoes that too. After a win, u steps back in to improve on it."},
			{"Pasting", "A pasted LURD route is played from where you stand, as one action to undo."},
			{"Saving", "With an SSH key or a return code, your position is kept when you leave, undo history and all."},
			{"Lost", "When a push makes the level unwinnable, the game says so. z then undoes to the last position not known to be lost."},
			{"Hints", "t shows the next push. Your later runs on that level then go on its assisted board."},
		}},
		{"Maze", []entry{
			{"Aim", "Bring the mouse's head to the granary before time is up. The granary is usually at the bottom right."},
			{"Clock", "It starts when Enter shows the maze. It is the server's, and nothing pauses it."},
			{"Running", "Tab switches running on: each arrow then follows the corridor to the next junction, at once. " +
				"Good times need it."},
			{"Pasting", "A paste is ignored. A run that arrives faster than a person types is not ranked."},
		}},
		{"Races", []entry{
			{"Start", "Two to eight players get the same fresh level. Enter says that you are ready; once two are, the rest have 15 s."},
			{"Finish", "The server's clock decides. There are no hints, and a paste is ignored."},
			{"Dropped", "Connect again with the same line, and you are back in the race."},
		}},
		{"Ranking", []entry{
			{"Boards", "Each level has its own: fewest moves and fewest pushes for Sokoban, best time for a maze."},
			{"Entries", "Only your best run counts. Equal scores share a rank."},
			{"Marks", "In the list of levels, √ is a win and ♦ is a win at par."},
			{"You", "Your SSH key is your account. Without one you are a guest: ranked too, " +
				"but new on each connection unless you enter your return code. " +
				"A link code, in your profile, joins a guest or a second key to your account."},
		}},
	}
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
