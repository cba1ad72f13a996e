// Package webhook posts plain text to a Discord or Slack channel, in the background and at a gentle pace.
//
// Whoever has the URL can post to the channel, so no error or log line of this package holds any part of it.
package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

const (
	postTimeout = 10 * time.Second
	// maxRetryAfter keeps a faulty answer from silencing the arcade for good.
	maxRetryAfter = 24 * time.Hour
)

// Hook is the address of a webhook.
type Hook struct {
	url    string
	form   form
	client *http.Client
}

// NewHook checks a URL. Plain HTTP would show it to the network, so that is only for this machine.
func NewHook(address string) (*Hook, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "https" && parsed.Scheme != "http" {
		return nil, errors.New("the webhook is not a URL that begins with https://")
	}
	if host := parsed.Hostname(); parsed.Scheme == "http" && host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return nil, errors.New("the webhook's URL is a secret, so it needs https:// unless it is on this machine")
	}
	return &Hook{parsed.String(), formFor(parsed.Path), &http.Client{
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       postTimeout,
	}}, nil
}

// Fate is what became of a post.
type Fate uint8

// The fates.
const (
	Delivered Fate = iota
	// Unanswered may have been delivered, so it is not sent again.
	Unanswered
	// Deferred is worth another try, and Refused is not.
	Deferred
	Refused
)

// Outcome is the fate of a post, with its cause and the wait that the other side has asked for.
type Outcome struct {
	Fate       Fate
	Cause      string
	RetryAfter time.Duration
}

// Post sends a text, which cannot mention, link or format.
func (h *Hook) Post(ctx context.Context, text string) Outcome {
	var sent atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		WroteRequest: func(info httptrace.WroteRequestInfo) { sent.Store(info.Err == nil) },
	})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, h.url, bytes.NewReader(h.form.payload(text)))
	if err != nil {
		return Outcome{Fate: Refused, Cause: "its URL is malformed"}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "ssh-arcade")
	response, err := h.client.Do(request)
	switch {
	case err != nil && sent.Load():
		return Outcome{Fate: Unanswered, Cause: "it gave no proper answer"}
	case err != nil:
		return Outcome{Fate: Deferred, Cause: causeOf(err)}
	}
	defer response.Body.Close()
	return outcomeOf(response)
}

// causeOf uses words of its own, since the errors of net/http quote the URL or its host.
func causeOf(err error) string {
	if _, is := errors.AsType[*net.DNSError](err); is {
		return "its host name cannot be looked up"
	}
	if _, is := errors.AsType[*tls.CertificateVerificationError](err); is {
		return "its certificate is not trusted"
	}
	return "it cannot be reached"
}

func outcomeOf(response *http.Response) Outcome {
	code := response.StatusCode
	outcome := Outcome{Fate: Refused, Cause: fmt.Sprintf("it answered %d %s", code, http.StatusText(code))}
	switch {
	case code/100 == 2:
		outcome.Fate = Delivered
	case code/100 == 5, code == http.StatusTooManyRequests, code == http.StatusRequestTimeout:
		outcome.Fate = Deferred
	}
	header := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		outcome.RetryAfter = time.Duration(min(seconds, maxRetryAfter.Seconds()) * float64(time.Second))
	} else if date, err := http.ParseTime(header); err == nil {
		outcome.RetryAfter = min(time.Until(date), maxRetryAfter)
	}
	return outcome
}
