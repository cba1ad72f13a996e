package screen

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// Patcher is a screen that can redraw just what keys have changed since its last frame, or else reports that it cannot.
type Patcher interface{ Patch(*canvas.Patch) bool }

// setting is all that a frame shows beside its screen. The zero setting allows no patch.
type setting struct {
	top   *Context
	theme *theme.Theme
	keys  barChoice
}

func (s *Stack) setting(width int) setting {
	top := s.top()
	if _, patches := top.screen.(Patcher); !patches {
		return setting{}
	}
	t := top.Theme()
	reworked := t.ASCII || s.profile.Wide // Draw goes over such a frame again, cell by cell
	if reworked || s.tooSmall || s.notice.text != "" || s.client.Announcement() != "" {
		return setting{}
	}
	return setting{top, t, top.chooseKeys(width)}
}

// Patch leaves the frame to the top screen, if nothing but its own keys can have changed it.
func (s *Stack) Patch(p *canvas.Patch) bool {
	return s.drawn.top != nil && s.drawn == s.setting(p.Frame().Width()) && s.drawn.top.screen.(Patcher).Patch(p)
}
