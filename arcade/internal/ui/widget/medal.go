package widget

import (
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/levels"
)

// MedalColor returns the colour of a medal's metal.
func MedalColor(t *theme.Theme, m levels.Medal) canvas.Color {
	if m == levels.NoMedal {
		return t.Dim
	}
	return t.Ink('0' + byte(m))
}

// MedalMark returns a medal's initial, which tells it apart without colour.
func MedalMark(m levels.Medal) string { return strings.ToUpper(m.String()[:1]) }

// MedalTime spells the time that earns a medal.
func MedalTime(medals levels.Medals, m levels.Medal) string {
	return fmt.Sprintf("%.1f", medals[m].Seconds())
}

// MedalRow lists the medals' times in the middle of a row, by name if there is room and else by initial.
func MedalRow(row canvas.Canvas, t *theme.Theme, medals levels.Medals) {
	if !medals.Exist() {
		return
	}
	const gap = 2
	spell := func(name func(levels.Medal) string, unit string) (parts []string, width int) {
		for m := levels.Bronze; m <= levels.AuthorMedal; m++ {
			parts = append(parts, name(m)+" "+MedalTime(medals, m)+unit)
		}
		return parts, len(strings.Join(parts, "")) + gap*(len(parts)-1)
	}
	parts, width := spell(levels.Medal.String, " s")
	if width > row.Width() {
		parts, width = spell(MedalMark, "")
	}
	x := max(row.Width()-width, 0) / 2
	for i, part := range parts {
		x = row.Text(x, 0, part, t.On(MedalColor(t, levels.Bronze+levels.Medal(i)))) + gap
	}
}
