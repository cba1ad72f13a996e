package mazeskin

import "ssh-arcade/arcade/internal/ui/skin"

var help = []skin.Term{
	{Name: "Aim", Text: "Bring the mouse's head to the granary before time is up. The granary is usually at the bottom right."},
	{Name: "Clock", Text: "It starts when Enter shows the maze. It is the server's, and nothing pauses it."},
	{Name: "Running", Text: "Tab switches running on: each arrow then follows the corridor to the next junction. " +
		"Good times need it."},
	{Name: "Dark", Text: "The mouse sees only so far, over the hedges, and remembers what it has seen."},
	{Name: "Cheese", Text: "The granary is shut until the mouse has every piece. Any order will do, but few are short."},
	{Name: "Cat", Text: "It takes a step towards you for each of yours: sideways if it can, or else up or down. " +
		"It never steps away, so lure it behind a hedge. Being caught ends the run."},
	{Name: "Pasting", Text: "A paste is ignored. A run that arrives faster than a person types is not ranked."},
}
