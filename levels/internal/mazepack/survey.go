package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// survey tries the seeds from 1 up for the numbered levels, or for all, and
// lists the best of those that pass.
func (p pack) survey(out io.Writer, seeds int, numbers []int) error {
	const listed = 3
	for i, r := range p.recipes {
		if len(numbers) > 0 && !slices.Contains(numbers, i+1) {
			continue
		}
		var passed []candidate
		for seed := range uint64(seeds) {
			c, err := r.try(seed + 1)
			if err == nil {
				passed = append(passed, c)
			}
		}
		slices.SortStableFunc(passed, func(a, b candidate) int { return b.score() - a.score() })
		if i == 0 { // A level that teaches should be short.
			slices.SortStableFunc(passed, func(a, b candidate) int { return a.Par - b.Par })
		}
		var report strings.Builder
		fmt.Fprintf(&report, "%s/%d %s: %d pass\n", p.name, i+1, r.title, len(passed))
		for _, c := range passed[:min(listed, len(passed))] {
			fmt.Fprintf(&report, "  seed %d scores %d: %+v\n", c.seed, c.score(), c.figures)
		}
		_, err := io.WriteString(out, report.String())
		if err != nil {
			return err
		}
	}
	return nil
}
