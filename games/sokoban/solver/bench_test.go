package solver_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
)

const small = `
#######
#  .  #
# $#$ #
#. @ .#
# $#  #
#     #
#######`

// eachSize runs a benchmark on boards from the smallest to the largest.
func eachSize(b *testing.B, run func(*testing.B, *sokoban.Level)) {
	b.Helper()
	for _, level := range []*sokoban.Level{
		parse(b, small), parse(b, warehouse), hall(b, 41, 150), hall(b, 101, 150), hall(b, 255, 20), hall(b, 255, 7000),
	} {
		width, height := level.Size()
		b.Run(fmt.Sprintf("%dx%d_%d", width, height, len(start(level).Boxes())), func(b *testing.B) {
			b.ReportAllocs()
			run(b, level)
		})
	}
}

func BenchmarkNewJudge(b *testing.B) {
	eachSize(b, func(b *testing.B, level *sokoban.Level) {
		for b.Loop() {
			solver.NewJudge(level)
		}
	})
}

func BenchmarkGlance(b *testing.B) {
	eachSize(b, func(b *testing.B, level *sokoban.Level) {
		judge := solver.NewJudge(level)
		for b.Loop() {
			judge.Glance(start(level))
		}
	})
}

func BenchmarkExamine(b *testing.B) {
	eachSize(b, func(b *testing.B, level *sokoban.Level) {
		judge := solver.NewJudge(level)
		for b.Loop() {
			judge.Examine(b.Context(), start(level))
		}
	})
}

func BenchmarkSolveSmall(b *testing.B) {
	from := start(parse(b, small))
	for i, name := range []string{"Any", "FewestMoves", "FewestPushes"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				solver.Solve(b.Context(), from, solver.Options{Goal: goals[i]})
			}
		})
	}
}

// BenchmarkCancel reports how long Solve overruns deadlines of up to 400 ms.
func BenchmarkCancel(b *testing.B) {
	eachSize(b, func(b *testing.B, level *sokoban.Level) {
		var worst, total time.Duration
		for i := 0; b.Loop(); i++ {
			ctx, cancel := context.WithTimeout(b.Context(), time.Duration(10+i*130%400)*time.Millisecond)
			solver.Solve(ctx, start(level), solver.Options{})
			deadline, _ := ctx.Deadline()
			late := max(time.Since(deadline), 0)
			worst, total = max(worst, late), total+late
			cancel()
		}
		b.ReportMetric(total.Seconds()*1000/float64(b.N), "mean-late-ms")
		b.ReportMetric(worst.Seconds()*1000, "worst-late-ms")
	})
}
