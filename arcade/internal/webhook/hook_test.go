package webhook

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func postTo(t *testing.T, server *httptest.Server) Outcome {
	t.Helper()
	hook, err := NewHook(server.URL + "/s3cret")
	if err != nil {
		t.Fatal(err)
	}
	outcome := hook.Post(t.Context(), "hello")
	if strings.Contains(outcome.Cause, "s3cret") || strings.Contains(outcome.Cause, "127.0.0.1") {
		t.Errorf("the cause has some of the URL: %s", outcome.Cause)
	}
	return outcome
}

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		status     int
		retryAfter string
		fate       Fate
		wait       time.Duration
	}{
		{200, "", Delivered, 0},
		{204, "", Delivered, 0},
		{429, "30", Deferred, 30 * time.Second},
		{429, "1.5", Deferred, 1500 * time.Millisecond},
		{429, "1e99", Deferred, maxRetryAfter},
		{429, "NaN", Deferred, 0},
		{503, "Fri, 01 Jan 2100 00:00:00 GMT", Deferred, maxRetryAfter},
		{404, "", Refused, 0},
		{307, "", Refused, 0},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/s3cret" || r.Header.Get("Content-Type") != "application/json" {
				t.Errorf("%d: a request for %s with %v", c.status, r.URL, r.Header)
			}
			w.Header().Set("Retry-After", c.retryAfter)
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
		}))
		if got := postTo(t, server); got.Fate != c.fate || got.RetryAfter != c.wait {
			t.Errorf("%+v: %+v", c, got)
		}
		server.Close()
	}
}

func TestFailuresKeepTheURLSecret(t *testing.T) {
	echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		conn, _, _ := http.NewResponseController(w).Hijack()
		_, _ = io.WriteString(conn, r.URL.Path+"\r\n")
		conn.Close()
	}))
	if got := postTo(t, echo); got.Fate == Delivered || got.Fate == Refused {
		t.Errorf("an answer that is not HTTP: %+v", got)
	}
	echo.Close()
	if got := postTo(t, echo); got.Fate != Deferred {
		t.Errorf("a closed port: %+v", got)
	}
	untrusted := httptest.NewUnstartedServer(http.NotFoundHandler())
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	if got := postTo(t, untrusted); got.Fate != Deferred || !strings.Contains(got.Cause, "certificate") {
		t.Errorf("an unknown certificate: %+v", got)
	}
}

func TestABadURLIsNotQuoted(t *testing.T) {
	for _, url := range []string{"s3cret", "ftp://a.invalid/s3cret", "https://a b/s3cret", "http://a.invalid/s3cret"} {
		if _, err := NewHook(url); err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: %v", url, err)
		}
	}
}
