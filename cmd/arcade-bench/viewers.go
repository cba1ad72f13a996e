package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// audience is the viewers of a live page.
type audience struct{ events, bytes, gone atomic.Int64 }

// viewers measures players in peace, and then beside viewers of the front page. In both, someone
// comes and goes all the time, so that the page differs whenever the server looks at it.
func (b *bench) viewers(ctx context.Context) error {
	count := b.scaled(1000)
	fmt.Fprintf(b.out, "players beside %d viewers of a live web page that keeps changing\n", count)
	return b.withServer(ctx, arcade, func(ctx context.Context, s *server) error {
		players, err := s.crowd(ctx, b.scaled(bystanders), playing)
		if err != nil {
			return err
		}
		keepTyping(ctx, players, playKeys)
		keepArriving(ctx, s)
		b.warmUp(ctx)
		quiet, err := b.beside(ctx, s, players, "quiet")
		if err != nil {
			return err
		}
		before, err := usageOf(s.pid)
		var all audience
		for i := 0; i < count && err == nil; i++ {
			err = all.join(ctx, s)
		}
		if err != nil {
			return err
		}
		b.warmUp(ctx)
		all.events.Store(0)
		all.bytes.Store(0)
		viewed, err := b.beside(ctx, s, players, "viewed")
		after, noUsage := usageOf(s.pid)
		if err := errors.Join(err, noUsage); err != nil {
			return err
		}
		if all.gone.Load() > 0 {
			return fmt.Errorf("the server hung up on %d viewers", all.gone.Load())
		}
		fmt.Fprintf(b.out, "A viewer takes %d KiB, and gets %.2f updates a second, of %d bytes each.\n",
			(after.residentKiB-before.residentKiB)/count, float64(all.events.Load())/float64(count)/b.Time.Seconds(),
			all.bytes.Load()/max(all.events.Load(), 1))
		return b.report(quiet, viewed, ratio(viewed, quiet))
	}, "--web", net.JoinHostPort(loopback, "0"))
}

// keepArriving has a new player stay for a moment, one after another, until ctx ends.
func keepArriving(ctx context.Context, s *server) {
	const stay = 500 * time.Millisecond
	repeat(ctx, stay, func(int) {
		visit, leave := context.WithTimeout(ctx, 2*stay)
		context.AfterFunc(visit, leave)
		_, _ = s.join(visit, playing) // a failure shows as fewer updates
	})
}

// join adds a viewer, who reads until ctx ends.
func (a *audience) join(ctx context.Context, s *server) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+loopback+":"+s.webPort+"/live/", nil)
	if err != nil {
		return err
	}
	reply, err := new(http.Transport).RoundTrip(request) //nolint:bodyclose // the reader below does
	if err != nil {
		return err
	}
	go func() {
		defer reply.Body.Close()
		defer a.gone.Add(1)
		for lines := bufio.NewScanner(reply.Body); lines.Scan(); {
			if bytes.HasPrefix(lines.Bytes(), []byte("data:")) {
				a.events.Add(1)
				a.bytes.Add(int64(len(lines.Bytes())))
			}
		}
	}()
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("a viewer was refused: %s", reply.Status)
	}
	return nil
}
