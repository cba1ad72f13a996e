// Package screen is what screens have in common: the stack that they live on,
// the actions that they offer, and the routes by which they open each other
// without importing each other.
package screen

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/games/grid"
)

// Screen is one page of the arcade.
type Screen interface {
	// Draw gets the whole window. The key bar is then drawn over its last row.
	Draw(c canvas.Canvas)
	// Actions is asked once. The key bar, the help and the handling of keys all
	// come from this list, so they cannot disagree.
	Actions() []Action
}

// What a screen may also be.
type (
	// Overlay is drawn on top of the screen beneath it.
	Overlay interface{ Overlay() }
	// Suspender is told when it is covered.
	Suspender interface{ Suspend() }
	// Closer is told when it closes, also if the line drops.
	Closer interface{ Close() }
	// Flooder is told when input is being held back.
	Flooder interface{ Flooded() }
	// Resumer is told when it is uncovered.
	Resumer interface{ Resume() }
	// Typist gets the keys that no action takes.
	Typist interface{ Type(tea.KeyPressMsg) }
	// Paster gets pasted text as it came, which may be any bytes. If it has no
	// use for that just now, it calls Context.IgnorePaste.
	Paster interface{ Paste(text string) }
	// Pointer gets mouse reports, unless the player has switched them off.
	Pointer interface{ Point(tea.MouseMsg) }
	// Choosy is a Pointer that does not always have a use for them.
	Choosy interface{ WantsMouse() bool }
)

// Action is something that keys do.
type Action struct {
	Keys []string
	// Show and Label go in the key bar; an action without a Label is only in the help,
	// and one without a Show is in neither.
	Show, Label string
	// Help is the longer description. It defaults to Label.
	Help string
	// When says whether the action is on offer. Nil is always.
	When func() bool
	Do   func(key string)

	run func(grid.Dir) // set by Runs
}

// On returns an action for a key, and its alternatives, whose handler does not
// care which was pressed.
func On(label string, do func(), keys ...string) Action {
	return Action{Keys: keys, Show: keys[0], Label: label, Do: func(string) { do() }}
}

// If returns the action, on offer only when a condition holds.
func (a Action) If(when func() bool) Action {
	a.When = when
	return a
}

// And adds a condition to the one that the action has.
func (a Action) And(when func() bool) Action {
	had := a.When // a closure over a would keep a copy of the whole action
	return a.If(func() bool { return when() && (had == nil || had()) })
}

// Means returns the action with a longer description.
func (a Action) Means(help string) Action {
	a.Help = help
	return a
}

// Offered reports whether the action's keys work just now.
func (a Action) Offered() bool { return a.When == nil || a.When() }

// The keys for directions, in the order of grid.Dir.
var (
	stepKeys = []string{"up", "right", "down", "left", "w", "d", "s", "a", "k", "l", "j", "h"}

	verticalKeys   = []string{"up", "down", "w", "s", "k", "j"}
	horizontalKeys = []string{"left", "right", "a", "d", "h", "l"}
)

// Steps is the action of the arrows, WASD and hjkl.
func Steps(label string, do func(grid.Dir)) Action {
	return directions(stepKeys, "←↑↓→", label, do)
}

func directions(keys []string, show, label string, do func(grid.Dir)) Action {
	return Action{Keys: keys, Show: show, Label: label, Do: func(key string) { do(grid.Dir(slices.Index(keys, key) % 4)) }}
}

// Vertical is the action of up (-1) and down (+1).
func Vertical(label string, do func(by int)) Action { return Pair(verticalKeys, "↑↓", label, do) }

// Horizontal is the action of left (-1) and right (+1).
func Horizontal(label string, do func(by int)) Action {
	return Pair(horizontalKeys, "←→", label, do)
}

// Pair is an action whose keys mean -1 and +1 by turns.
func Pair(keys []string, show, label string, do func(by int)) Action {
	return Action{Keys: keys, Show: show, Label: label, Do: func(key string) { do(slices.Index(keys, key)%2*2 - 1) }}
}

// Leave is the action of q and Esc.
func Leave(label string, do func()) Action { return On(label, do, "q", "esc") }

// keyName spells a key as actions list it. Letters work in either case.
func keyName(key tea.KeyPressMsg) string {
	if text := key.Text; len(text) == 1 && text[0] >= 'A' && text[0] <= 'Z' {
		return string(text[0] - 'A' + 'a')
	}
	return key.String()
}
