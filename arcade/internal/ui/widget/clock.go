package widget

import (
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// clockStep is a countdown's resolution. Tenths are kept for the end, since each costs a frame.
func clockStep(left time.Duration) time.Duration {
	if left <= 5*time.Second {
		return time.Second / 10
	}
	return time.Second
}

// NextTick returns how long a countdown shows the same digits.
func NextTick(left time.Duration) time.Duration { return (max(left, 1)-1)%clockStep(left) + 1 }

// Countdown rounds the time left up to what a clock shows, and spells it.
func Countdown(left time.Duration) (shown time.Duration, text string) {
	step := clockStep(left)
	shown = (max(left, 0) + step - 1).Truncate(step)
	if step < time.Second {
		return shown, fmt.Sprintf("0:%04.1f", shown.Seconds())
	}
	return shown, fmt.Sprintf("%d:%02d", shown/time.Minute, shown%time.Minute/time.Second)
}

// Urgency is the colour of a countdown.
func Urgency(t *theme.Theme, left, limit time.Duration) canvas.Color {
	switch {
	case left <= limit/5:
		return t.Bad
	case left <= limit/2:
		return t.Accent
	default:
		return t.Second
	}
}
