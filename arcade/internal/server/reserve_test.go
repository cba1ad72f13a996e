package server

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"io"
	"net/netip"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
)

type adminKeys map[player.Fingerprint]bool

func (a adminKeys) HasAdmins() bool                     { return len(a) > 0 }
func (a adminKeys) IsAdmin(key player.Fingerprint) bool { return a[key] }

func signerOf(seed byte) gossh.Signer {
	return must(gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(bytes.Repeat([]byte{seed}, ed25519.SeedSize))))
}

var adminKey, otherKey = signerOf(1), signerOf(2)

func withAdmin(c *Config) {
	trustLoopback(c)
	c.Admins = adminKeys{keyfile.Fingerprint(adminKey.PublicKey()): true}
	c.timeouts.silence = time.Hour
}

func (r *rig) dialWith(key gossh.Signer, address string) *gossh.Client {
	config := gossh.ClientConfig{Auth: []gossh.AuthMethod{gossh.PublicKeys(key)}}
	return must(r.handshake(r.socket(from(address)), config))
}

func TestOnlyAnAdminGetsPastALimitOrABan(t *testing.T) {
	for reason, limit := range map[string]func(*Config){
		"arcade is full":        func(c *Config) { c.Limits.Sessions = 1 },
		"full for your address": func(c *Config) { c.Limits.PerAddress = 1 },
		"banned":                func(c *Config) { c.Banned = func(netip.Addr) error { return errors.New("banned") } },
	} {
		t.Run(reason, func(t *testing.T) {
			r := newRig(t, func(c *Config) { withAdmin(c); limit(c) })
			first := r.dialWith(adminKey, "192.0.2.1")
			shell(first, true)
			shell(first, true)
			for _, client := range []*gossh.Client{r.dialWith(otherKey, "192.0.2.1"), must(r.try(from("192.0.2.1")))} {
				said, err := must(client.NewSession()).CombinedOutput("who")
				if err == nil || !strings.Contains(string(said), reason) {
					t.Errorf("got %q and %v", said, err)
				}
				if _, err := client.NewSession(); err == nil {
					t.Error("a second channel was accepted")
				}
				_ = client.Wait() // the server hangs up
			}
			shell(r.dialWith(adminKey, "192.0.2.1"), true)
		})
	}
}

func TestTheReserveTakesNoPlaceAndCannotBeHeld(t *testing.T) {
	r := newRig(t, func(c *Config) { withAdmin(c); c.Limits.Sessions, c.timeouts.trial = 1, time.Hour })
	player := r.dialWith(otherKey, "192.0.2.1")
	admin := r.dialWith(adminKey, "192.0.2.2") // the oldest in the reserve
	for range 3 * reserveSize {
		r.socket(from("192.0.2.3"))
	}
	eventually(t, "every socket", func() bool { return r.Traffic.Total(Full) == 3*reserveSize+1 })
	r.awaitOpen(1 + reserveSize)
	shell(admin, true)
	player.Close()
	r.awaitOpen(reserveSize)
	shell(r.dialWith(otherKey, "192.0.2.1"), true)
}

func TestATrialEndsButAnAdminStays(t *testing.T) {
	r := newRig(t, func(c *Config) { withAdmin(c); c.Limits.Sessions, c.timeouts.trial = 1, 3*time.Second })
	r.dialWith(otherKey, "192.0.2.1")
	admin := r.dialWith(adminKey, "192.0.2.1")
	shell(admin, true)
	_, _ = io.Copy(io.Discard, r.socket(from("192.0.2.1"))) // until it is closed
	shell(admin, true)
}
