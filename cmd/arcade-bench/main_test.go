package main

import (
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	serveBaselineIfAsked()
	os.Exit(m.Run())
}

// This keeps the clients in step with the screens that they expect. It judges no figure.
func TestEveryScenarioRunsToItsReport(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("measuring needs Linux")
	}
	var out strings.Builder
	small := options{
		Time: 300 * time.Millisecond, Scale: 0.004, SSH: "ssh", MemoryCap: 1024, Tactics: []string{"submits"},
	}
	if err := run(t.Context(), small, &out); err != nil {
		t.Fatalf("%v, after:\n%s", err, &out)
	}
	reports := strings.Split(out.String(), "\n\n")[1:]
	if len(reports) != len(scenarios) {
		t.Fatalf("%d reports for %d scenarios:\n%s", len(reports), len(scenarios), &out)
	}
	for i, s := range scenarios {
		if report := reports[i]; strings.Contains(report, "skipped") {
			t.Log(report)
		} else if !strings.HasPrefix(report, s.name+": ") || !strings.Contains(report, "to frame, p99") ||
			strings.Contains(report, "FAILS") {
			t.Errorf("the report of %s is:\n%s", s.name, report)
		}
	}
}
