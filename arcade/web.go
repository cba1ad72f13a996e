package arcade

import (
	"context"
	"fmt"
	"net"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/web"
)

// WebURL returns where a browser finds the pages of Web, without a proxy.
func (o ServeOptions) WebURL() string {
	host, port, _ := net.SplitHostPort(o.Web.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}

// serveWeb serves the pages, if there is a listener for them, until stop is called. If they fail, play goes on.
func (a *Arcade) serveWeb(ctx context.Context, options ServeOptions) (stop func(), err error) {
	if options.Web == nil {
		return func() {}, nil
	}
	key, err := gossh.NewPublicKey(a.hostKey.Public())
	if err != nil {
		return nil, fmt.Errorf("read the host key's fingerprint: %w", err)
	}
	config := web.Config{
		Backend: a.backend, Fingerprint: gossh.FingerprintSHA256(key), Log: a.log,
		Public: options.WebPublic, Proxies: options.WebProxies,
		Limits: web.Limits{
			Viewers: options.MaxSessions, PerAddress: options.MaxPerAddress, PageRate: options.ConnectRate,
		},
	}
	ctx, cancel := context.WithCancel(ctx)
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := web.Serve(ctx, options.Web, config); err != nil {
			a.log.Error("the web pages have stopped", "error", err)
		}
	})
	return func() { cancel(); serving.Wait() }, nil
}
