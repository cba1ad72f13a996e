//go:build !unix

package arcade

import (
	"context"
	"os"
	"time"

	"golang.org/x/term"
)

// watchSize calls changed when the terminal is resized, until ctx ends. There
// is no signal for that here, so it polls.
func watchSize(ctx context.Context, out *os.File, changed func()) {
	var width, height int
	for {
		select {
		case <-time.After(250 * time.Millisecond):
			if w, h, _ := term.GetSize(int(out.Fd())); w != width || h != height {
				width, height = w, h
				changed()
			}
		case <-ctx.Done():
			return
		}
	}
}
