package solver

import (
	"context"
	"sync"

	"ssh-arcade/games/sokoban"
)

// solveTogether runs a variant of the search on each core, until one has a verdict.
// They share nothing, so that verdict is as much a proof as on one core.
func solveTogether(ctx context.Context, from *sokoban.State, options Options) Result {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var (
		searches sync.WaitGroup
		mu       sync.Mutex
		first    = Result{Verdict: Unknown}
		nodes    int
	)
	for variant := range options.Cores {
		counted, own := 0, options
		own.Progress = func(soFar int) {
			mu.Lock()
			defer mu.Unlock()
			nodes, counted = nodes+soFar-counted, soFar
			if options.Progress != nil {
				options.Progress(nodes)
			}
		}
		searches.Go(func() {
			result := solve(ctx, from, own, variant)
			mu.Lock()
			defer mu.Unlock()
			nodes += result.Nodes - counted
			if first.Verdict == Unknown && result.Verdict != Unknown {
				first = result
				cancel()
			}
		})
	}
	searches.Wait()
	first.Nodes = nodes
	return first
}
