package main

import (
	"fmt"
	"math"
	"strconv"
	"text/tabwriter"
)

// figure is one named result.
type figure struct {
	name  string
	value float64
}

// column is the figures of one measurement. All columns of a report have the same names.
type column struct {
	title   string
	figures []figure
}

// ratio returns the column of one's figures divided by another's.
func ratio(a, b column) column {
	quotients := column{title: a.title + "/" + b.title}
	for i, f := range a.figures {
		quotients.figures = append(quotients.figures, figure{f.name, f.value / b.figures[i].value})
	}
	return quotients
}

func waitFigures(what string, t tally) []figure {
	return []figure{{what + ", median (ms)", t.waitMillis(50)}, {what + ", p99 (ms)", t.waitMillis(99)}}
}

func (b *bench) report(columns ...column) error {
	w := tabwriter.NewWriter(b.out, 0, 0, 2, ' ', 0)
	for _, c := range columns {
		fmt.Fprint(w, "\t", c.title)
	}
	for i, f := range columns[0].figures {
		fmt.Fprint(w, "\n  ", f.name)
		for _, c := range columns {
			fmt.Fprint(w, "\t", rounded(c.figures[i].value))
		}
	}
	fmt.Fprintln(w)
	return w.Flush()
}

// rounded gives about three digits, which is more than a run can be trusted for.
func rounded(value float64) string {
	decimals := 2
	switch {
	case math.IsNaN(value) || math.IsInf(value, 0):
		return "-"
	case value >= 100:
		decimals = 0
	case value >= 10:
		decimals = 1
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}
