package web

import (
	"errors"
	"net/http"
	"net/netip"
	"testing"
)

func TestOnlyATrustedProxyNamesTheClient(t *testing.T) {
	a := newAdmission(Limits{}, []netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")})
	for _, c := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:80", []string{"198.51.100.1"}, "192.0.2.1"},
		{"10.0.1.1:80", []string{"198.51.100.1"}, "10.0.1.1"},
		{"127.0.0.1:80", nil, "127.0.0.1"},
		{"[::1]:80", []string{"203.0.113.9, 198.51.100.1"}, "198.51.100.1"},
		{"10.0.0.1:80", []string{"203.0.113.9", "198.51.100.1:4000, 10.0.0.2"}, "198.51.100.1"},
		{"[::ffff:10.0.0.1]:80", []string{"::ffff:198.51.100.1"}, "198.51.100.1"},
		{"10.0.0.1:80", []string{"198.51.100.1, unknown"}, "10.0.0.1"},
	} {
		got := a.clientOf(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}})
		if got.String() != c.want {
			t.Errorf("%s with %q is %s, not %s", c.peer, c.forwarded, got, c.want)
		}
	}
}

func TestAnAddressHasABurstOfRequests(t *testing.T) {
	a, address := newAdmission(Limits{PageRate: 1e-6}, nil), netip.MustParseAddr("192.0.2.1")
	if first, second := a.admit(address), a.admit(address); first != nil || !errors.Is(second, errHasty) {
		t.Errorf("got %v, and then %v", first, second)
	}
	if err := a.admit(address.Next()); err != nil {
		t.Errorf("another address got %v", err)
	}
}

func TestAClassAtOneAddressOpensAPageOfPicturesAtOnce(t *testing.T) {
	const pupils, connections, files = 30, 6, 1 + pageLevels + 3
	a, school := newAdmission(Limits{Viewers: 2000, PerAddress: 64, PageRate: 20}, nil), netip.MustParseAddr("192.0.2.1")
	for i := range 64 * connections {
		if err := a.connections.take(school); err != nil {
			t.Fatalf("connection %d: %v", i+1, err)
		}
	}
	for i := range pupils * files {
		if err := a.admit(school); err != nil {
			t.Fatalf("request %d: %v", i+1, err)
		}
		a.requests.free(school)
	}
}
