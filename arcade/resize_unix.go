//go:build unix

package arcade

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// watchSize calls changed when the terminal is resized, until ctx ends.
func watchSize(ctx context.Context, _ *os.File, changed func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGWINCH)
	defer signal.Stop(signals)
	for {
		select {
		case <-signals:
			changed()
		case <-ctx.Done():
			return
		}
	}
}
