package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"ssh-arcade/arcade"
	"ssh-arcade/levels/levelfile"
)

const monitorTimeout = 10 * time.Second

type serveCmd struct {
	Listen         string   `env:"ARCADE_LISTEN" default:"localhost:23234" help:"Address to listen on. Use :23234 for all addresses."`
	PublicHost     string   `env:"ARCADE_PUBLIC_HOST" placeholder:"HOST[:PORT]" help:"Name that players connect to, for the ssh lines that the arcade shows."`
	Data           string   `env:"ARCADE_DATA" placeholder:"DIR" help:"Folder for the host key and the database. Default: ssh-arcade in your state folder."`
	Store          string   `env:"ARCADE_STORE" default:"sqlite" help:"sqlite, memory to keep no runs, or a postgres:// URL to share them between nodes."`
	Levels         []string `env:"ARCADE_LEVELS" placeholder:"PATH" help:"File or folder of extra levels. Repeatable."`
	AdminKeys      string   `env:"ARCADE_ADMIN_KEYS" placeholder:"FILE" help:"An authorized_keys file of those who may run the admin commands."`
	MaxSessions    int      `env:"ARCADE_MAX_SESSIONS" default:"2000" help:"Connections in all. 0 lifts the limit."`
	MaxPerIP       int      `env:"ARCADE_MAX_PER_IP" default:"64" help:"Connections from one address, or one IPv6 /64. 0 lifts the limit."`
	ConnectRate    float64  `env:"ARCADE_CONNECT_RATE" default:"20" help:"New connections a second from one address. 0 lifts the limit."`
	Metrics        string   `env:"ARCADE_METRICS" placeholder:"ADDRESS" help:"Address for /metrics and /healthz, such as 127.0.0.1:9222."`
	TrustedProxies []string `env:"ARCADE_TRUSTED_PROXIES" placeholder:"RANGE" help:"Addresses or ranges of proxies, which must speak the PROXY protocol."`

	Encoding levelfile.Encoding `env:"ARCADE_ENCODING" placeholder:"NAME" help:"Encoding of --levels, such as gbk."`
	Walls    levelfile.Digit    `env:"ARCADE_WALLS" placeholder:"0|1" help:"Which digit of a matrix is the wall."`

	Webhook string `env:"ARCADE_WEBHOOK" placeholder:"URL" help:"Discord or Slack webhook, for records and winners."`

	Web        string   `env:"ARCADE_WEB" placeholder:"ADDRESS" help:"Address for the web pages, such as :8080."`
	WebProxies []string `env:"ARCADE_WEB_PROXIES" placeholder:"RANGE" help:"HTTP proxies to trust, besides loopback."`
	WebPublic  bool     `env:"ARCADE_WEB_PUBLIC" help:"Show the pages even while the arcade is closed to guests."`

	proxies, webProxies []netip.Prefix
}

func (c *serveCmd) Validate() (err error) {
	if c.MaxSessions < 0 || c.MaxPerIP < 0 || !(c.ConnectRate >= 0 && c.ConnectRate <= math.MaxInt32) {
		return errors.New("--max-sessions, --max-per-ip and --connect-rate take a positive number, or 0 for no limit")
	}
	c.proxies, err = parseRanges("--trusted-proxies", c.TrustedProxies)
	if err == nil {
		c.webProxies, err = parseRanges("--web-proxies", c.WebProxies)
	}
	return err
}

func parseRanges(flag string, texts []string) (ranges []netip.Prefix, _ error) {
	for _, text := range texts {
		text = strings.TrimSpace(text)
		trusted, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			trusted, err = address.Prefix(address.BitLen())
		}
		if err != nil || trusted.Addr().Is4In6() {
			return nil, fmt.Errorf("%s takes addresses, or ranges such as 10.0.0.0/24, not %q", flag, text)
		}
		ranges = append(ranges, trusted)
	}
	return ranges, nil
}

func (c *serveCmd) Run(env *environment) (err error) {
	data, err := dataFolder(c.Data, "")
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(env.stderr, nil))
	a, err := arcade.Open(env.ctx, arcade.Config{
		Data: data, Store: c.Store, AdminKeys: c.AdminKeys, Webhook: c.Webhook, Log: log,
		Levels: c.Levels, Reading: levelfile.Options{Encoding: c.Encoding, Walls: c.Walls},
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()

	tuneCollector(c.MaxSessions)

	if c.Metrics != "" {
		listener, err := new(net.ListenConfig).Listen(env.ctx, "tcp", c.Metrics)
		if err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
		monitor := &http.Server{
			Handler: a.Monitor(), ReadTimeout: monitorTimeout, WriteTimeout: monitorTimeout,
			ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
		}
		go monitor.Serve(listener) //nolint:errcheck // it ends with the Close below
		defer monitor.Close()
		log.Info("serving metrics", "address", listener.Addr().String())
	}
	return c.serve(env, a, log, data)
}

func (c *serveCmd) serve(env *environment, a *arcade.Arcade, log *slog.Logger, data string) error {
	listener, err := new(net.ListenConfig).Listen(env.ctx, "tcp", c.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	options := arcade.ServeOptions{
		PublicHost: c.PublicHost, TrustedProxies: c.proxies, WebProxies: c.webProxies, WebPublic: c.WebPublic,
		MaxSessions: c.MaxSessions, MaxPerAddress: c.MaxPerIP, ConnectRate: c.ConnectRate,
	}
	pages := ""
	if c.Web != "" {
		options.Web, err = new(net.ListenConfig).Listen(env.ctx, "tcp", c.Web)
		if err != nil {
			return fmt.Errorf("--web: %w", err)
		}
		pages = fmt.Sprintf("The web pages are at %s\n\n", options.WebURL())
		log.Info("serving the web pages", "address", options.Web.Addr().String())
	}
	log.Info("serving", "address", listener.Addr().String(), "data", data, "version", buildVersion())
	fmt.Fprintf(env.stdout, "SSH Arcade is open. To play:\n\n  %s\n\n%s", options.SSHLine(listener.Addr()), pages)
	defer func() { log.Info("stopping", "cause", context.Cause(env.ctx)) }()
	return a.Serve(env.ctx, listener, options)
}
