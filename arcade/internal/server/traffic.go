package server

import (
	"log/slog"
	"sync"
	"time"
)

// summaryInterval is the least time between two lines about connections, so that no scanner floods the log.
const summaryInterval = time.Minute

// Outcome is what became of a connection. The names are those of logs and metrics.
type Outcome string

// The outcomes. A failed handshake is counted as Admitted too.
const (
	Admitted        Outcome = "admitted"
	Full            Outcome = "full"
	AddressFull     Outcome = "address_full"
	TooFast         Outcome = "too_fast"
	Banned          Outcome = "banned"
	BadProxyHeader  Outcome = "bad_proxy_header"
	FailedHandshake Outcome = "failed_handshake"
)

// Outcomes lists every outcome.
func Outcomes() []Outcome {
	return []Outcome{Admitted, Full, AddressFull, TooFast, Banned, BadProxyHeader, FailedHandshake}
}

// Traffic counts connections, and sums them up in the log. It is safe for concurrent use.
type Traffic struct {
	log *slog.Logger

	mu             sync.Mutex
	totals, recent map[Outcome]int
	open           int
	summary        *time.Timer // nil when there is nothing to say
}

// NewTraffic returns counts of zero.
func NewTraffic(log *slog.Logger) *Traffic {
	return &Traffic{log: log, totals: map[Outcome]int{}, recent: map[Outcome]int{}}
}

// Total returns how many connections have had an outcome.
func (t *Traffic) Total(outcome Outcome) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.totals[outcome]
}

// Open returns the number of open connections.
func (t *Traffic) Open() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.open
}

func (t *Traffic) opened(change int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.open += change
}

func (t *Traffic) count(outcome Outcome) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.totals[outcome]++
	t.recent[outcome]++
	if t.summary == nil {
		t.summary = time.AfterFunc(summaryInterval, t.summarize)
	}
}

func (t *Traffic) summarize() {
	t.mu.Lock()
	if t.summary == nil {
		t.mu.Unlock()
		return
	}
	t.summary.Stop()
	fields := []any{"open", t.open}
	for _, outcome := range Outcomes() {
		if n := t.recent[outcome]; n > 0 {
			fields = append(fields, string(outcome), n)
		}
	}
	t.summary, t.recent = nil, map[Outcome]int{}
	t.mu.Unlock()
	t.log.Info("connections", fields...)
}
