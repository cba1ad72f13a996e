// Package web is the third front: read-only pages, and under /api the JSON of the same things.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/cache"
)

const (
	readTimeout, writeTimeout, idleTimeout = 5 * time.Second, 20 * time.Second, 15 * time.Second
	maxHeaderBytes                         = 8 << 10
	// filesBytes bounds the pictures and films that are kept.
	filesBytes = 8 << 20
)

// Config is what the pages are served with.
type Config struct {
	Backend *backend.Backend
	// Fingerprint is that of the SSH host key.
	Fingerprint string
	// Public shows everything although the arcade is closed to guests.
	Public bool
	// Proxies may name their client in X-Forwarded-For, as may loopback.
	Proxies []netip.Prefix
	Limits  Limits
	Log     *slog.Logger
}

// site is shared by all requests.
type site struct {
	Config
	mux       *http.ServeMux
	admission *admission
	files     *cache.Cache[string, []byte]
	feeds     feeds
	// serving is held, for reading, by each request.
	serving sync.RWMutex
}

// Serve serves the pages until ctx ends, and returns once nothing uses the back end.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &site{
		Config: config, mux: http.NewServeMux(), admission: newAdmission(config.Limits, config.Proxies),
		files: cache.New[string](filesBytes, func(file []byte) int { return cap(file) }),
		feeds: feeds{byPath: map[string]*feed{}},
	}
	s.route()
	server := &http.Server{
		Handler: s, ConnState: s.admission.track, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
		DisableGeneralOptionsHandler: true, ErrorLog: slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	context.AfterFunc(ctx, func() { server.Close() })
	err := server.Serve(listener)
	stop()
	s.serving.Lock()
	defer s.serving.Unlock()
	s.feeds.running.Wait()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

func (s *site) route() {
	for pattern, load := range map[string]loader{
		"/top": top, "/levels": packs, "/levels/{pack}": pack, "/levels/{pack}/{number}": level,
		"/players/{name}": profile, "/ladders": ladderPage, "/ladders/{name}": ladderPage, "/contests": contests,
		"/contests/{name}": contestPage, "/runs/{id}": run, "/screen": screen,
	} {
		s.handlePage(pattern, load)
		s.handlePage(pattern+"/{$}", load) // as typed, or with the end of a longer address taken off
	}
	s.handlePage("/{$}", front)
	s.handlePage("/", notFound)
	for pattern, load := range map[string]loader{"/{$}": front, "/contests/{name}": contestPage, "/screen": screen} {
		s.handle("/live"+pattern, func(v *visit) error { return v.stream(load) })
	}
	s.handle("/levels/{pack}/{number}/picture.png", levelPicture)
	s.handle("/runs/{id}/film.json", film)
	s.handle("/art/{file}", art)
	s.handle("/static/{file}", static)
	s.handle("/robots.txt", robots)
}

func (s *site) handlePage(pattern string, load loader) {
	s.handle(pattern, func(v *visit) error { return v.writePage(v.open(load)) })
	s.handle("/api"+pattern, func(v *visit) error { return v.writeJSON(v.open(load)) })
}

// policy allows nothing inline, and nothing from elsewhere.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.serving.RLock()
	defer s.serving.RUnlock()
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-store")
	address := s.admission.clientOf(r)
	if err := s.admission.admit(address); err != nil {
		refuse(w, err)
		return
	}
	defer s.admission.requests.free(address)
	if r.ContentLength != 0 || r.Context().Err() != nil {
		header.Set("Connection", "close")
		refuse(w, errReadOnly)
		return
	}
	s.mux.ServeHTTP(w, r)
}

// handle answers with the error of serve, which has then written nothing.
func (s *site) handle(pattern string, serve func(*visit) error) {
	s.mux.HandleFunc("GET "+pattern, func(w http.ResponseWriter, r *http.Request) {
		address := s.admission.clientOf(r)
		v := &visit{Onlooker: s.Backend.Look(address), site: s, address: address, w: w, r: r, ctx: r.Context()}
		defer v.Leave()
		if err := v.Banned(); err != nil {
			refuse(w, statusError{http.StatusForbidden, err})
			return
		}
		if err := serve(v); err != nil {
			refuse(w, err)
		}
	})
}
