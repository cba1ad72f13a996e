package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"strconv"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/quota"
)

// The entries of a list on a page, and in JSON unless it is given a limit.
const pageRows, usualLimit, maxLimit = 100, 10, 1000

// statusError is an error with its HTTP status. Most errors of the back end say that there is no such thing.
type statusError struct {
	status int
	error
}

var (
	errNoPage   = errors.New("there is no such page")
	errClosed   = statusError{http.StatusForbidden, errors.New("this arcade is closed to guests, and so are its pages")}
	errReadOnly = statusError{http.StatusMethodNotAllowed, errors.New("these pages can only be read")}
)

func badRequest(err error) error { return statusError{http.StatusBadRequest, err} }

func statusOf(err error) int {
	switch known, is := errors.AsType[statusError](err); {
	case err == nil:
		return http.StatusOK
	case is:
		return known.status
	case errors.Is(err, backend.ErrSealed), errors.Is(err, backend.ErrDark):
		return http.StatusForbidden
	case errors.Is(err, quota.ErrBusy), errors.Is(err, backend.ErrUnreadable),
		errors.Is(err, quota.ErrAddressMemory), errors.Is(err, quota.ErrServerMemory):
		return http.StatusServiceUnavailable
	default:
		return http.StatusNotFound
	}
}

// refuse answers in plain text, which costs next to nothing.
func refuse(w http.ResponseWriter, err error) {
	status := statusOf(err)
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "5")
	}
	http.Error(w, err.Error(), status)
}

// visit is one request, or the server's own look at a live page.
type visit struct {
	backend.Onlooker
	site    *site
	address netip.Addr
	ctx     context.Context
	w       http.ResponseWriter
	r       *http.Request
}

// A loader finds what a request names, and may wait for the store.
type loader func(*visit) (page, error)

// page is what a path shows. View and json only compute, and are run in the address's turn.
type page struct {
	template, title string
	view            func() any
	json            func(limit int) any
	// prepare stands in for a view that has to wait for the store. It is run before the turn.
	prepare func() any
	// limit is the JSON's, if that is not usualLimit.
	limit int
	// live is the address of the page's updates, if it has any. Its viewers share them.
	live string
	// moved is the path that has this page instead.
	moved string
	err   error
}

func notFound(*visit) (page, error) { return page{}, errNoPage }

func (v *visit) shut() error {
	if v.Closed() && !v.site.Public {
		return errClosed
	}
	return nil
}

// open loads a page, or the one that says why there is none.
func (v *visit) open(load loader) page {
	if err := v.shut(); err != nil {
		return page{template: "closed", err: err, view: func() any { return nil }}
	}
	p, err := load(v)
	if err != nil {
		return page{template: "error", title: http.StatusText(statusOf(err)), err: err, view: func() any { return err }}
	}
	return p
}

func (v *visit) query(name string) string { return v.r.URL.Query().Get(name) }

// number reads a query's parameter, which is from 1 to most.
func (v *visit) number(name string, usual, most int) (int, error) {
	if v.query(name) == "" {
		return usual, nil
	}
	n, err := strconv.Atoi(v.query(name))
	if err != nil || n < 1 || n > most {
		return 0, badRequest(fmt.Errorf("%s must be from 1 to %d", name, most))
	}
	return n, nil
}

// flag reads a query's parameter that is true if it has no value.
func (v *visit) flag(name string) (bool, error) {
	if v.query(name) == "" {
		return v.r.URL.Query().Has(name), nil
	}
	set, err := strconv.ParseBool(v.query(name))
	if err != nil {
		return false, badRequest(fmt.Errorf("%s must be true or false", name))
	}
	return set, nil
}

func (v *visit) writePage(p page) error {
	if p.moved != "" {
		http.Redirect(v.w, v.r, p.moved, http.StatusFound)
		return nil
	}
	if p.prepare != nil {
		prepared := p.prepare()
		p.view = func() any { return prepared }
	}
	return v.compute(statusOf(p.err), "text/html; charset=utf-8", func(out *bytes.Buffer) error {
		return v.render(out, p, "page")
	})
}

func (v *visit) writeJSON(p page) error {
	if p.moved != "" {
		http.Redirect(v.w, v.r, "/api"+p.moved, http.StatusFound)
		return nil
	}
	limit, err := v.number("limit", cmp.Or(p.limit, usualLimit), maxLimit)
	err = cmp.Or(p.err, err)
	return v.compute(statusOf(err), "application/json", func(out *bytes.Buffer) error {
		if err != nil {
			return json.NewEncoder(out).Encode(map[string]string{"error": err.Error()})
		}
		return json.NewEncoder(out).Encode(p.json(limit))
	})
}

// compute makes a reply in a turn, which lets keys go first, and sends it outside one.
func (v *visit) compute(status int, contentType string, write func(*bytes.Buffer) error) error {
	var out bytes.Buffer
	var failed error
	busy := v.Share().Costly(v.ctx, func() { failed = write(&out) })
	switch {
	case busy != nil:
		return busy
	case failed != nil:
		v.site.Log.Error("cannot make a page", "page", v.r.Pattern, "error", failed)
		return statusError{http.StatusInternalServerError, errors.New("something went wrong on our side")}
	default:
		return v.send(status, contentType, out.Bytes())
	}
}

// send holds a reply's memory until the client has read it.
func (v *visit) send(status int, contentType string, body []byte) error {
	if err := v.Share().Hold().Set(len(body)); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", contentType)
	v.w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	v.w.WriteHeader(status)
	_, _ = v.w.Write(body) // a client that has gone cannot be told
	return nil
}
