package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

const redrawEvery = 200 * time.Millisecond

// progressLine is a line on a terminal that shows how long a task has run.
type progressLine struct {
	latest  atomic.Pointer[string]
	done    chan struct{}
	drawing sync.WaitGroup
}

// progress starts a line on stderr. It shows nothing unless that is a terminal.
func (env *environment) progress(task string, budget time.Duration) *progressLine {
	return env.progressSince(time.Now(), task, budget)
}

// progressSince is progress for a task that is already under way.
func (env *environment) progressSince(start time.Time, task string, budget time.Duration) *progressLine {
	if out, ok := env.stderr.(*os.File); ok && term.IsTerminal(int(out.Fd())) {
		return showProgress(out, start, task, budget)
	}
	return showProgress(io.Discard, start, task, budget)
}

func showProgress(terminal io.Writer, start time.Time, task string, budget time.Duration) *progressLine {
	line := &progressLine{done: make(chan struct{})}
	line.drawing.Go(func() { line.draw(terminal, start, task, budget) })
	return line
}

// note puts the latest news of the task at the end of the line.
func (l *progressLine) note(news string) { l.latest.Store(&news) }

// stop erases the line.
func (l *progressLine) stop() {
	close(l.done)
	l.drawing.Wait()
}

func (l *progressLine) draw(terminal io.Writer, start time.Time, task string, budget time.Duration) {
	const eraseLine = "\r\x1b[K"
	for ticks := time.Tick(redrawEvery); ; {
		select {
		case <-ticks:
			text := fmt.Sprintf("%s: %.1fs of at most %v", task, time.Since(start).Seconds(), budget)
			if news := l.latest.Load(); news != nil {
				text += ", " + *news
			}
			fmt.Fprint(terminal, eraseLine+text)
		case <-l.done:
			fmt.Fprint(terminal, eraseLine)
			return
		}
	}
}
