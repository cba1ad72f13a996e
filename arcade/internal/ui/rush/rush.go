// Package rush shows a rush, from its start to its result.
package rush

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

type rush struct{ *screen.Context }

// New returns the rush screen.
func New(c *screen.Context, _ screen.Rush) screen.Screen { return &rush{c} }

func (r *rush) Actions() []screen.Action { return []screen.Action{r.BackAction()} }

func (r *rush) Draw(c canvas.Canvas) { widget.Page(c, r.Theme(), "RUSH", "", r.Me().Label()) }
