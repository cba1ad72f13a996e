package command

import (
	"strings"

	"ssh-arcade/arcade/internal/canvas"
)

// printList prints a listing as JSON or as rows under a heading, or says that it is empty.
func (env *Env) printList(asJSON bool, list any, rows [][]string, empty string) error {
	switch {
	case asJSON:
		return env.printJSON(list)
	case len(rows) == 1:
		return env.printf("%s\n", empty)
	default:
		return env.printTable(rows)
	}
}

// printTable aligns columns by their width on screen, which text/tabwriter
// gets wrong for wide characters.
func (env *Env) printTable(rows [][]string) error {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], canvas.Width(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-canvas.Width(cell)+2))
		}
		text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return env.printf("%s", text.String())
}
