package screen

import (
	"cmp"
	"slices"

	"ssh-arcade/games/grid"
)

// runKey switches running on and off. It is a switch so that a junction costs
// one key, as it does with Shift, which some terminals do not send with an arrow.
const runKey = "tab"

var shiftedArrows = []string{"shift+up", "shift+right", "shift+down", "shift+left"}

// Runs is the action of a long move: a step key while running is switched on,
// or Shift with an arrow. Its Help has to complete "The arrows now ...".
func Runs(label string, do func(grid.Dir)) Action {
	action := directions(shiftedArrows, "shift+→", label, do)
	action.run = do
	return action
}

// StopRunning switches running off.
func (c *Context) StopRunning() { c.running = false }

// withRunSwitch adds the switch to a screen's actions, if they have a Runs.
func (c *Context) withRunSwitch(actions []Action) []Action {
	i := slices.IndexFunc(actions, func(a Action) bool { return a.run != nil })
	if i < 0 {
		return actions
	}
	runs := actions[i]
	what := cmp.Or(runs.Help, runs.Label)
	on, off := func() bool { return c.running }, func() bool { return !c.running }
	flip := func(label string) Action {
		return On(label, func() {
			c.running = !c.running
			if c.running {
				c.Notify("The arrows now " + what + ". Tab switches back.")
			} else {
				c.Notify("The arrows now move one step.")
			}
		}, runKey).Means("switch running on or off: when on, the arrows " + what)
	}
	shifted := runs.Means("the same for one move, if your terminal sends it")
	shifted.Label = ""
	return slices.Concat(
		[]Action{directions(stepKeys, "", "", runs.run).If(runs.Offered).And(on)}, // ahead of Steps
		actions[:i],
		[]Action{
			flip(runs.Label).If(runs.Offered).And(off),
			flip("step").If(runs.Offered).And(on),
			flip("").If(func() bool { return !runs.Offered() }), // so that it can be set before the clock starts
			shifted,
		},
		actions[i+1:],
	)
}
