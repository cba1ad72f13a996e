package main

import (
	"context"
	"errors"
	"io"
	"runtime"
	"testing"
	"time"
)

func smallBench(t *testing.T) *bench {
	if runtime.GOOS != "linux" {
		t.Skip("measuring needs Linux")
	}
	b, err := newBench(t.Context(), options{Time: 100 * time.Millisecond, Scale: 0.004}, io.Discard, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// A tactic that no longer finds its screen would pass for one that the server withstands.
func TestEveryTacticLands(t *testing.T) {
	b := smallBench(t)
	_, err := b.withCappedServer(t.Context(), func(ctx context.Context, s *server, levels *community) error {
		for i, tactic := range tactics {
			t.Run(tactic.name, func(t *testing.T) {
				r := &raid{server: s, levels: levels, regular: newPlayer(0).key}
				for range 2 { // most tactics have two forms
					if err := visitUntilLanded(ctx, r, 1+i, tactic); err != nil {
						t.Error(err)
					}
				}
			})
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func visitUntilLanded(ctx context.Context, r *raid, address int, t tactic) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	before := r.landed.Load()
	repeat(ctx, 10*time.Millisecond, func(int) {
		if r.landed.Load() > before {
			leave()
		}
	})
	if err := r.visitOnce(ctx, address, t, false); r.landed.Load() == before {
		return errors.Join(errors.New("it did not land"), err)
	}
	return nil
}

func TestTheKernelEnforcesTheCapAndADeathIsAResult(t *testing.T) {
	b := smallBench(t)
	result, err := b.try(t.Context(), patience, func(ctx context.Context, s *server, levels *community) error {
		new(raid).start(ctx, s, levels, 4, connectionsAnAddress, tactics)
		return capMemory(s.pid, 1)
	})
	if err != nil || !errors.Is(result.failure, errDied) {
		t.Errorf("the result is %v, with the error %v", result.failure, err)
	}
}
