package relay

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/store/pgtest"
)

// patience is how long a test waits for something that must happen.
const patience = 20 * time.Second

func open(t testing.TB, url string) *Relay {
	t.Helper()
	r, err := New(url, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r
}

// listen returns what a new relay hears, from the moment that it is listening.
func listen(t testing.TB, url string) <-chan string {
	t.Helper()
	r, heard := open(t, url), make(chan string, 1000)
	ctx, cancel := context.WithCancel(t.Context())
	var listening sync.WaitGroup
	listening.Go(func() {
		r.Listen(ctx, func(message string) {
			select {
			case heard <- message:
			case <-ctx.Done():
			}
		}, func(string) {})
	})
	t.Cleanup(func() { cancel(); listening.Wait() })
	reach(t, r, heard, "hello")
	return heard
}

// reach sends a message until it is heard.
func reach(t testing.TB, r *Relay, heard <-chan string, message string) {
	t.Helper()
	r.Send(t.Context(), message)
	for giveUp := time.After(patience); ; {
		select {
		case got := <-heard:
			if got == message {
				return
			}
		case <-time.After(50 * time.Millisecond):
			r.Send(t.Context(), message)
		case <-giveUp:
			t.Fatalf("%s was never heard", message)
		}
	}
}

func next(t testing.TB, heard <-chan string) string {
	t.Helper()
	for {
		select {
		case message := <-heard:
			if message != "hello" {
				return message
			}
		case <-time.After(patience):
			t.Fatal("a message is missing")
		}
	}
}

func TestLongMessagesOfSeveralNodesArriveWhole(t *testing.T) {
	url := pgtest.URL(t) + "&pool_max_conns=3"
	heard, sizes := listen(t, url), []int{1, partSize - 1, partSize, partSize + 1, 3 * partSize, 1 << 20}
	letters := []string{"a", "b", "c"}
	var senders sync.WaitGroup
	defer senders.Wait()
	for _, letter := range letters {
		r := open(t, url)
		senders.Go(func() {
			for _, size := range sizes {
				r.Send(t.Context(), strings.Repeat(letter, size))
			}
		})
	}
	count := map[string]int{}
	for range len(letters) * len(sizes) {
		message := next(t, heard)
		letter := message[:1]
		if message != strings.Repeat(letter, sizes[count[letter]]) {
			t.Fatalf("message %d of %s is garbled, with %d bytes", count[letter], letter, len(message))
		}
		count[letter]++
	}
}

func TestBothConnectionsAreMadeAgain(t *testing.T) {
	url := pgtest.URL(t)
	heard, sender := listen(t, url), open(t, url)
	reach(t, sender, heard, "before")
	pgtest.Exec(t, url, `DO $$ BEGIN
		ASSERT (SELECT count(pg_terminate_backend(pid, 20000)) FROM pg_stat_activity
			WHERE application_name = 'ssh-arcade' AND datname = current_database()) = 3;
		END $$`)
	reach(t, sender, heard, "after")
}

func TestAStrayPartSpoilsNoMessage(t *testing.T) {
	var parts joiner
	for _, payload := range []string{"2/2 b", "", "1/3 a", "3/3 c", "1/2 a"} {
		if message, complete := parts.add(payload); complete {
			t.Errorf("%q completes %q", payload, message)
		}
	}
	if message, _ := parts.add("2/2 b c"); message != "ab c" {
		t.Errorf("the message is %q", message)
	}
}

func TestABadURLIsNotQuoted(t *testing.T) {
	if _, err := New("postgres://ada:hunter%zz2@127.0.0.1:x/", nil); err == nil ||
		strings.Contains(err.Error(), "hunter") {
		t.Errorf("the error is %v", err)
	}
}
