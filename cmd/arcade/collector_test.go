package main

import (
	"testing"
	"time"
)

func TestTheHeapGetsMoreRoomOnlyForSteadyGarbage(t *testing.T) {
	const mib = 1 << 20
	for name, c := range map[string]struct {
		elapsed                time.Duration
		kept, allocated, wants int64
	}{
		"a quiet server":       {2 * time.Minute, 0, 10 * mib, 50},
		"people arriving":      {time.Second, 10 * mib, 20 * mib, 50},
		"steady garbage":       {40 * time.Second, 0, 32 * mib, 100},
		"a flood of garbage":   {time.Second, 0, 24 * mib, 150},
		"no time in between":   {0, 0, 24 * mib, 150},
		"a crowd that is gone": {2 * time.Minute, -200 * mib, mib, 50},
	} {
		before := heap{live: 48*mib - c.kept}
		now := heap{at: before.at.Add(c.elapsed), live: 48 * mib, allocated: c.allocated}
		if got := growthPercent(before, now); int64(got) != c.wants {
			t.Errorf("%s: GOGC is %d, not %d", name, got, c.wants)
		}
	}
}
