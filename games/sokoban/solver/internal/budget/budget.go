// Package budget decides when a search has to stop.
package budget

import "context"

// pollEvery is the work between two looks at the context: some 50 µs.
const pollEvery = 1 << 12

// reportEvery is the nodes between two reports of progress.
const reportEvery = 500

// Limits bounds a search. Zero means no bound.
type Limits struct {
	// Nodes counts the positions expanded.
	Nodes int
	// Work counts squares visited, roughly. Unlike a node, it takes about the
	// same time on any board.
	Work int
	// Bytes counts the memory held.
	Bytes int
}

// Meter measures a search against its limits and its context. Once spent, it
// stays spent. Whatever was being computed at that moment proves nothing.
type Meter struct {
	// Progress, if set, is told the count of nodes now and then.
	Progress func(nodes int)

	ctx      context.Context
	limit    Limits
	used     Limits
	nextPoll int
	spent    bool
}

// New returns a meter with nothing used.
func New(ctx context.Context, limit Limits) *Meter {
	return &Meter{ctx: ctx, limit: limit}
}

// Spent reports whether the search has to stop.
func (m *Meter) Spent() bool { return m.spent }

// Stop spends the meter, for a search that has to give up.
func (m *Meter) Stop() { m.spent = true }

// Used returns what has been used so far.
func (m *Meter) Used() Limits { return m.used }

// Node counts one more position to expand, or reports false if the search has to stop.
func (m *Meter) Node() bool {
	if !m.Work(1) || m.limit.Nodes > 0 && m.used.Nodes >= m.limit.Nodes {
		m.spent = true
		return false
	}
	m.used.Nodes++
	if m.Progress != nil && m.used.Nodes%reportEvery == 0 {
		m.Progress(m.used.Nodes)
	}
	return true
}

// Work records work, and reports whether the search may go on.
func (m *Meter) Work(amount int) bool {
	m.used.Work += amount
	if m.used.Work >= m.nextPoll {
		m.poll()
	}
	return !m.spent
}

// Hold records memory taken, and reports whether the search may go on.
// Ask before a large allocation; a small one may come first.
func (m *Meter) Hold(bytes int) bool {
	m.used.Bytes += bytes
	if m.limit.Bytes > 0 && m.used.Bytes > m.limit.Bytes {
		m.spent = true
	}
	return !m.spent
}

// Release gives back all the memory taken since Used showed the given bytes.
func (m *Meter) Release(to int) { m.used.Bytes = to }

func (m *Meter) poll() {
	m.nextPoll = m.used.Work + pollEvery
	if m.limit.Work > 0 && m.used.Work > m.limit.Work || m.ctx.Err() != nil {
		m.spent = true
	}
}
