// Package contest shows a contest: its countdown, its levels and its standings.
package contest

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
)

type contest struct{ *screen.Context }

// New returns the contest screen.
func New(c *screen.Context, _ screen.Contest) screen.Screen { return &contest{c} }

func (r *contest) Actions() []screen.Action { return []screen.Action{r.BackAction()} }

func (r *contest) Draw(c canvas.Canvas) { widget.Page(c, r.Theme(), "CONTEST", "", r.Me().Label()) }
