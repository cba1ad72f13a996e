package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// progress shows how long a task has run, if stderr is a terminal, until stop is called.
func (env *environment) progress(task string, budget time.Duration) (stop func()) {
	if out, ok := env.stderr.(*os.File); ok && term.IsTerminal(int(out.Fd())) {
		return showProgress(out, task, budget)
	}
	return func() {}
}

// showProgress keeps a line on a terminal up to date until stop is called.
func showProgress(terminal io.Writer, task string, budget time.Duration) (stop func()) {
	const eraseLine = "\r\x1b[K"
	start, done := time.Now(), make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for ticks := time.Tick(200 * time.Millisecond); ; {
			select {
			case <-ticks:
				fmt.Fprintf(terminal, "%s%s: %.1fs of at most %v", eraseLine, task, time.Since(start).Seconds(), budget)
			case <-done:
				fmt.Fprint(terminal, eraseLine)
				return
			}
		}
	})
	return func() {
		close(done)
		drawing.Wait()
	}
}
