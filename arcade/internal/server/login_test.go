package server

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func printsKey(c *Config) {
	c.Handler = func(_ context.Context, s *Session) int {
		fmt.Fprintf(s.Stdout, "key=%s\n", s.Key)
		return 0
	}
}

func (r *rig) provedKey(auth ...gossh.AuthMethod) string {
	_, word := shell(must(r.handshake(r.socket(""), gossh.ClientConfig{Auth: auth})), false)
	return word
}

func TestClientsWithOnlyNISTCurvesAndPlainMACsLogIn(t *testing.T) {
	r := newRig(t, unchanged)
	for _, curve := range []string{"ecdh-sha2-nistp256", "ecdh-sha2-nistp384", "ecdh-sha2-nistp521"} {
		for _, mac := range []string{"hmac-sha2-256", "hmac-sha2-512"} {
			only := gossh.Config{KeyExchanges: []string{curve}, Ciphers: []string{"aes128-ctr"}, MACs: []string{mac}}
			if _, err := r.handshake(r.socket(""), gossh.ClientConfig{Config: only}); err != nil {
				t.Errorf("%s with %s: %v", curve, mac, err)
			}
		}
	}
}

// securityKey signs as a token does that was made with no-touch-required. See OpenSSH's PROTOCOL.u2f.
type securityKey struct{ ed25519.PrivateKey }

const application = "ssh:"

func (k securityKey) PublicKey() gossh.PublicKey {
	return must(gossh.ParsePublicKey(gossh.Marshal(struct{ Type, Key, Application string }{
		gossh.KeyAlgoSKED25519, string(k.Public().(ed25519.PublicKey)), application,
	})))
}

func (k securityKey) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	origin, message := sha256.Sum256([]byte(application)), sha256.Sum256(data)
	flagsAndCounter := []byte{0, 0, 0, 0, 1}
	blob := ed25519.Sign(k.PrivateKey, slices.Concat(origin[:], flagsAndCounter, message[:]))
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: blob, Rest: flagsAndCounter}, nil
}

func TestASecurityKeyNeedsNoTouch(t *testing.T) {
	r := newRig(t, printsKey)
	key := securityKey{r.HostKey}
	if got := r.provedKey(gossh.PublicKeys(key)); got != "key="+gossh.FingerprintSHA256(key.PublicKey()) {
		t.Errorf("got %s", got)
	}
}

// unplugged is offered, and then cannot sign.
type unplugged struct{ securityKey }

func (unplugged) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("no token")
}

func TestAnyPasswordIsAGuestEvenAfterAnOfferedKey(t *testing.T) {
	r := newRig(t, printsKey)
	for _, methods := range [][]gossh.AuthMethod{
		{gossh.Password("")},
		{gossh.Password("hunter2")},
		{gossh.PublicKeys(unplugged{securityKey{r.HostKey}}), gossh.Password("hunter2")},
	} {
		if got := r.provedKey(methods...); got != "key=" {
			t.Errorf("got %s", got)
		}
	}
}
