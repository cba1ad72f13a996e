package yield

import (
	"runtime"
	"testing"
	"time"
)

func TestACrowdSharesItsFrames(t *testing.T) {
	for viewersACore, want := range map[int]time.Duration{
		0: 25 * time.Millisecond, 8: 25 * time.Millisecond, 200: time.Second / 4, 400: time.Second / 2, 5000: time.Second,
	} {
		var crowd Crowd
		for range viewersACore*runtime.GOMAXPROCS(0) + 1 {
			crowd.Join()
		}
		crowd.Leave()
		if got := crowd.Interval(); got != want || crowd.Large() != (viewersACore > 200) {
			t.Errorf("%d a core: %v between frames, large %v", viewersACore, got, crowd.Large())
		}
	}
}
