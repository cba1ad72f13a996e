package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"strings"
	"testing"
	"time"
)

func (r *rig) turnsAway(preamble, reason string) {
	r.t.Helper()
	if _, err := r.try(preamble); err == nil || !strings.Contains(err.Error(), reason) {
		r.t.Errorf("got %v, want %q", err, reason)
	}
}

func trustLoopback(c *Config) {
	c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
}

// from is what a proxy says of a client. These addresses are only ever text.
func from(address string) string {
	if strings.Contains(address, ":") {
		return fmt.Sprintf("PROXY TCP6 %s ::1 40000 22\r\n", address)
	}
	return fmt.Sprintf("PROXY TCP4 %s 127.0.0.1 40000 22\r\n", address)
}

func TestAFullArcadeSaysSoAndCountsSilentSocketsAndChannels(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Limits.Sessions, c.timeouts.silence = 3, time.Hour })
	silent, client := r.socket(""), r.dial()
	r.awaitOpen(2)
	shell(client, true)
	second, _ := shell(client, true)
	r.turnsAway("", "arcade is full")
	if _, err := client.NewSession(); err == nil || !strings.Contains(err.Error(), "arcade is full") {
		t.Errorf("a third channel got %v", err)
	}
	silent.Close()
	second.Close()
	for range 2 {
		eventually(t, "a free place", func() bool { _, err := r.try(""); return err == nil })
	}
	r.turnsAway("", "arcade is full")
}

func TestAnAddressIsLimitedAndIPv6ByIts64(t *testing.T) {
	r := newRig(t, func(c *Config) { trustLoopback(c); c.Limits.PerAddress = 2 })
	for _, address := range []string{"192.0.2.1", "192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"} {
		if _, seen := shell(must(r.try(from(address))), false); seen != address {
			t.Errorf("%s was seen as %s", address, seen)
		}
	}
	r.turnsAway(from("192.0.2.1"), "full for your address")
	r.turnsAway(from("2001:db8::3"), "full for your address")
}

func TestTheRateAllowsABurstAndRecovers(t *testing.T) {
	now := time.Unix(0, 0)
	p := newPlaces(Limits{ConnectRate: 2}, func() time.Time { return now })
	admitted := func(address string) (n int) {
		for p.pace(netip.MustParseAddr(address)) == nil {
			n++
		}
		return n
	}
	first, sameNetwork, other := admitted("2001:db8::1"), admitted("2001:db8::2"), admitted("192.0.2.1")
	now = now.Add(time.Second)
	if later := admitted("2001:db8::1"); first != 10 || sameNetwork != 0 || other != 10 || later != 2 {
		t.Errorf("admitted %d, %d, %d and %d", first, sameNetwork, other, later)
	}
}

func TestHasteAndBansAreRefusedBeforeTheHandshake(t *testing.T) {
	r := newRig(t, func(c *Config) {
		trustLoopback(c)
		c.Limits.ConnectRate = 0.1
		c.Banned = func(address netip.Addr) error {
			if address.String() == "192.0.2.9" {
				return errors.New("you are banned")
			}
			return nil
		}
	})
	must(r.try(from("192.0.2.1")))
	r.turnsAway(from("192.0.2.1"), "too many new connections")
	r.turnsAway(from("192.0.2.9"), "you are banned")
	if r.Traffic.Total(Admitted) != 1 || r.Traffic.Total(TooFast) != 1 || r.Traffic.Total(Banned) != 1 {
		t.Errorf("counted %v", r.Traffic.totals)
	}
}

func TestATrustedProxyHasToNameTheClient(t *testing.T) {
	r := newRig(t, trustLoopback)
	if _, err := r.try(""); err == nil || r.Traffic.Total(BadProxyHeader) != 1 {
		t.Errorf("got %v", err)
	}
}

func TestAProxysHealthCheckIsAnsweredAndNotCounted(t *testing.T) {
	r := newRig(t, trustLoopback)
	if got := must(io.ReadAll(r.socket("\r\n\r\n\x00\r\nQUIT\n\x20\x00\x00\x00"))); string(got) != versionLine || r.Traffic.Total(Admitted) > 0 {
		t.Errorf("got %q", got)
	}
}

func TestNobodyElseCanNameAnAddress(t *testing.T) {
	r := newRig(t, func(c *Config) { c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")} })
	// The header is then a line before the version, which SSH may skip or refuse.
	if client, err := r.try(from("192.0.2.1")); err == nil {
		if _, seen := shell(client, false); seen != "127.0.0.1" {
			t.Errorf("seen as %s", seen)
		}
	}
	if _, seen := shell(r.dial(), false); seen != "127.0.0.1" {
		t.Errorf("seen as %s", seen)
	}
}

func TestScannersCostOneLineOfLog(t *testing.T) {
	var log bytes.Buffer
	r := newRig(t, func(c *Config) { c.Traffic = NewTraffic(slog.New(slog.NewTextHandler(&log, nil))) })
	for range 200 {
		conn := r.socket("GET /\x1b[2J" + strings.Repeat("x", 70_000))
		_, _ = io.Copy(io.Discard, conn) // until it is closed, or reset
		conn.Close()
	}
	eventually(t, "the count", func() bool { return r.Traffic.Total(FailedHandshake) == 200 })
	r.stop()
	if got := log.String(); strings.Count(got, "\n") != 1 || !strings.Contains(got, "failed_handshake=200") {
		t.Errorf("the log is %q", got)
	}
}
