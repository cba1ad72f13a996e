package main

import (
	"testing"
	"time"
)

func TestTheHeapGetsMoreRoomOnlyForSteadyGarbage(t *testing.T) {
	const mib = 1 << 20
	for name, c := range map[string]struct {
		elapsed              time.Duration
		live, allocated      int64
		newGoroutines, wants int
	}{
		"a quiet server":     {2 * time.Minute, 48 * mib, 10 * mib, 0, 50},
		"people arriving":    {time.Second, 48 * mib, 20 * mib, 100, 50},
		"steady garbage":     {40 * time.Second, 48 * mib, 32 * mib, 10, 100},
		"a flood of garbage": {time.Second, 48 * mib, 24 * mib, 0, 150},
		"no time in between": {0, 48 * mib, 24 * mib, 0, 150},
		"a small heap":       {time.Second, 2 * mib, 2 * mib, 0, 200},
	} {
		before := heap{goroutines: 1000}
		now := heap{at: before.at.Add(c.elapsed), live: c.live, allocated: c.allocated, goroutines: 1000 + c.newGoroutines}
		if got := growthPercent(before, now); got != c.wants {
			t.Errorf("%s: GOGC is %d, not %d", name, got, c.wants)
		}
	}
}
