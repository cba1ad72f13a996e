package main

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels/levelfile"
)

// spareMemory is the room for garbage beside each search.
const spareMemory = 12 << 20

// solveJob is the search of one level.
type solveJob struct {
	entry   levelfile.Entry
	started time.Time
	nodes   atomic.Int64
	report  chan solveReport
}

// solveAll yields the reports of the levels in order, and searches ahead on the
// other cores. Cores beyond one for each level are shared out among the levels.
func (c *solveCmd) solveAll(env *environment, entries []levelfile.Entry) iter.Seq[solveReport] {
	return func(yield func(solveReport) bool) {
		cores := runtime.GOMAXPROCS(0)
		if c.Cores > 0 {
			cores = min(cores, int(c.Cores))
		}
		// Left to itself, the collector lets the heap reach twice what the searches hold.
		limit := debug.SetMemoryLimit(-1)
		debug.SetMemoryLimit(min(limit, int64(max(cores, 2))*(solver.DefaultMemory+spareMemory)))
		defer debug.SetMemoryLimit(limit)

		var searches sync.WaitGroup
		defer searches.Wait()
		ctx, cancel := context.WithCancel(env.ctx)
		defer cancel()
		jobs := make(chan *solveJob, len(entries))
		searches.Go(func() { c.startJobs(ctx, entries, cores, jobs) })
		for job := range jobs {
			if !yield(c.await(env, job)) {
				return
			}
		}
	}
}

// startJobs sends each job as it starts it, and returns when all have ended.
func (c *solveCmd) startJobs(ctx context.Context, entries []levelfile.Entry, cores int, jobs chan<- *solveJob) {
	defer close(jobs)
	var running sync.WaitGroup
	defer running.Wait()
	busy := make(chan struct{}, cores)
	for i, entry := range entries {
		busy <- struct{}{}
		if ctx.Err() != nil {
			return
		}
		job := &solveJob{entry: entry, started: time.Now(), report: make(chan solveReport, 1)}
		options := solver.Options{
			Goal:     solveGoals[c.Optimal],
			Cores:    (cores + i) / len(entries),
			Progress: func(nodes int) { job.nodes.Store(int64(nodes)) },
		}
		jobs <- job
		running.Go(func() {
			job.report <- c.solve(ctx, entry, options)
			<-busy
		})
	}
}

// await shows a job's progress until it ends.
func (c *solveCmd) await(env *environment, job *solveJob) solveReport {
	line := env.progressSince(job.started, fmt.Sprintf("Solving level %d", job.entry.Number), c.Time)
	defer line.stop()
	for ticks := time.Tick(redrawEvery / 2); ; {
		select {
		case report := <-job.report:
			return report
		case <-ticks:
			line.note(quantity(int(job.nodes.Load()), "position", "positions"))
		}
	}
}
