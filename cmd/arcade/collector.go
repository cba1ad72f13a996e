package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// A collection holds up every key on a busy core, while the heap's room to grow is memory that each connection costs.
// So the room is small, unless a steady crowd leaves so much garbage that collections would come often.
const (
	leastGrowthPercent = 50
	wantedInterval     = time.Minute
	mostExtraRoom      = 48 << 20
	// mostGrowthPercent matters for a small heap, which may have grown before the percentage is next set.
	mostGrowthPercent = 200
)

// tuneCollector sets the room, and has the collector work harder once the connections have
// taken what they are allowed beside the data. GOGC and GOMEMLIMIT override these.
func tuneCollector(maxSessions int) {
	const usualSessions, usualBytes = 2000, 640 << 20
	loaded := readHeap()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(leastGrowthPercent)
		afterCollection(pace, loaded)
	}
	if maxSessions != 0 && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(loaded.inUse + usualBytes*int64(max(maxSessions, usualSessions))/usualSessions)
	}
}

// heap is the heap at a moment, in bytes. Live is what the last collection kept, and allocated all there has been.
type heap struct {
	at                     time.Time
	inUse, live, allocated int64
	goroutines             int
}

func readHeap() heap {
	samples := []metrics.Sample{
		{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"},
	}
	metrics.Read(samples)
	bytes := func(i int) int64 { return int64(samples[i].Value.Uint64()) }
	return heap{time.Now(), bytes(0), bytes(1), bytes(2), runtime.NumGoroutine()}
}

func pace(before heap) {
	now := readHeap()
	debug.SetGCPercent(growthPercent(before, now))
	afterCollection(pace, now)
}

// afterCollection calls then after the next collection, as the cleanup of an object that is garbage from the start.
func afterCollection(then func(heap), before heap) { runtime.AddCleanup(new([64]byte), then, before) }

// growthPercent returns GOGC for the next collection, given the heap after the last two.
func growthPercent(before, now heap) int {
	if now.goroutines > before.goroutines*21/20 { // people are arriving, whose garbage will not go on
		return leastGrowthPercent
	}
	allocated := now.allocated - before.allocated
	live, elapsed := max(now.live, 1), max(now.at.Sub(before.at), time.Millisecond)
	least := live * leastGrowthPercent / 100
	room := min(max(int64(float64(allocated)*float64(wantedInterval)/float64(elapsed)), least), least+mostExtraRoom)
	return min(int(room*100/live), mostGrowthPercent)
}
