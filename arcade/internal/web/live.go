package web

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/yield"
)

const (
	// A live page is looked at less often as it gets viewers, which keeps the cost of sending it about constant.
	refresh, refreshEach = 250 * time.Millisecond, 2 * time.Millisecond
	// heartbeat is how often a page is sent although it has not changed, which finds the viewers who have gone.
	heartbeat = 25 * time.Second
)

// feeds has one for each live page that has viewers.
type feeds struct {
	running sync.WaitGroup

	mu     sync.Mutex
	byPath map[string]*feed
}

// feed renders a live page once for all its viewers.
type feed struct {
	event live.Latest[[]byte]
	stop  context.CancelFunc
	// viewers are woken through their channels. The lock of feeds guards them.
	viewers map[chan struct{}]bool
}

// join returns a page's feed, which wakes the viewer until leave is called. Render is used if the feed is new.
func (all *feeds) join(path string, wake chan struct{}, render func(context.Context) []byte) (f *feed, leave func()) {
	all.mu.Lock()
	defer all.mu.Unlock()
	f = all.byPath[path]
	if f == nil {
		ctx, stop := context.WithCancel(context.Background())
		f = &feed{stop: stop, viewers: map[chan struct{}]bool{}}
		all.byPath[path] = f
		all.running.Go(func() { all.run(ctx, f, render) })
	}
	f.viewers[wake] = true
	return f, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(f.viewers, wake)
		if len(f.viewers) == 0 {
			f.stop()
			delete(all.byPath, path)
		}
	}
}

// run looks at the page again and again. Whatever has changed it, that is then seen, the clock and the host included.
func (all *feeds) run(ctx context.Context, f *feed, render func(context.Context) []byte) {
	var sent time.Time
	for ctx.Err() == nil {
		event := render(ctx)
		due := !bytes.Equal(event, f.event.Get()) || time.Since(sent) > heartbeat
		f.event.Set(event) // before the viewers are listed, so that one who comes later reads it
		all.mu.Lock()
		viewers := slices.Collect(maps.Keys(f.viewers))
		all.mu.Unlock()
		if due {
			sent = time.Now()
			wakeEach(viewers)
		}
		select {
		case <-ctx.Done():
		case <-time.After(max(refresh, time.Duration(len(viewers))*refreshEach)):
		}
	}
}

// wakeEach lets keys go between any two viewers. One who is still writing reads the latest event afterwards.
func wakeEach(viewers []chan struct{}) {
	for _, wake := range viewers {
		select {
		case wake <- struct{}{}:
			yield.ToNetwork()
		default:
		}
	}
}

// stream sends a page's main part as server-sent events, now and whenever that changes.
func (v *visit) stream(load loader) error {
	p := v.open(load)
	if p.live == "" {
		return cmp.Or(p.err, errNoPage)
	}
	viewers := v.site.admission.viewers
	if err := viewers.take(v.address); err != nil {
		return err
	}
	defer viewers.free(v.address)
	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold events back
	if v.r.Method == http.MethodHead {
		return nil
	}
	wake, request := make(chan struct{}, 1), v.r.Clone(context.Background())
	wake <- struct{}{}
	f, leave := v.site.feeds.join(p.live, wake, func(ctx context.Context) []byte {
		return v.site.event(ctx, request, load)
	})
	defer leave()
	control := http.NewResponseController(v.w)
	for open := true; open; {
		select {
		case <-v.ctx.Done():
			open = false
		case <-wake:
			open = v.sendEvent(control, f.event.Get()) == nil
		}
	}
	return nil
}

func (v *visit) sendEvent(control *http.ResponseController, event []byte) error {
	if err := cmp.Or(v.Banned(), control.SetWriteDeadline(time.Now().Add(writeTimeout))); err != nil {
		return err
	}
	_, err := v.w.Write(event)
	return cmp.Or(err, control.Flush())
}

// asData makes one line of HTML, since a line break would end an event's data.
var asData = strings.NewReplacer("\n", " ", "\r", " ")

func (s *site) event(ctx context.Context, request *http.Request, load loader) []byte {
	v := &visit{Onlooker: s.Backend.Look(netip.Addr{}), site: s, ctx: ctx, r: request}
	defer v.Leave()
	var main strings.Builder
	if err := v.render(&main, v.open(load), "main"); err != nil {
		s.Log.Debug("cannot make a live page", "page", request.Pattern, "error", err)
		return []byte(":\n\n")
	}
	return []byte("data: " + asData.Replace(main.String()) + "\n\n")
}
