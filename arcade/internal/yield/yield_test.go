//go:build unix

package yield

import (
	"os"
	"runtime"
	"sync/atomic"
	"testing"
)

func TestWhatHasArrivedIsReadFirst(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	read, write, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer read.Close()
	defer write.Close()
	var received atomic.Int32
	go func() {
		for key := make([]byte, 1); ; received.Add(1) {
			if _, err := read.Read(key); err != nil {
				return
			}
		}
	}()
	// The scheduler makes no promises, so this asks only for most. Gosched alone gets almost none.
	const keys = 200
	prompt := 0
	for sent := range int32(keys) {
		if _, err := write.WriteString("k"); err != nil {
			t.Fatal(err)
		}
		ToNetwork()
		if received.Load() > sent {
			prompt++
		}
	}
	if prompt < keys/2 {
		t.Errorf("%d of %d keys were read before the work went on", prompt, keys)
	}
}
