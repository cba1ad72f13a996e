package server

import (
	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/keyfile"
	"ssh-arcade/arcade/internal/player"
)

// letEveryoneIn makes any key an account. A client without one is a guest: keyboard-interactive
// asks it nothing, and if it can only send a password, that is not looked at.
func letEveryoneIn(s *ssh.Server) error {
	s.PublicKeyHandler = func(ctx ssh.Context, _ ssh.PublicKey) bool {
		// Whether a security key needs a touch is its owner's choice.
		ctx.Permissions().Extensions = map[string]string{"no-touch-required": ""}
		return true
	}
	s.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
	s.PasswordHandler = func(ssh.Context, string) bool { return true }
	s.ServerConfigCallback = func(ssh.Context) *gossh.ServerConfig { return algorithms() }
	return nil
}

// algorithms leaves out SHA-1, CBC, DSA, and Diffie-Hellman in finite fields, which is also the dearest
// for a server to be asked for. The NIST curves and the plain MACs are for clients that have no better.
func algorithms() *gossh.ServerConfig {
	return &gossh.ServerConfig{
		Config: gossh.Config{
			KeyExchanges: []string{
				gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519,
				gossh.KeyExchangeECDHP256, gossh.KeyExchangeECDHP384, gossh.KeyExchangeECDHP521,
			},
			Ciphers: []string{
				gossh.CipherChaCha20Poly1305, gossh.CipherAES256GCM, gossh.CipherAES128GCM,
				gossh.CipherAES256CTR, gossh.CipherAES128CTR,
			},
			MACs: []string{gossh.HMACSHA256ETM, gossh.HMACSHA512ETM, gossh.HMACSHA256, gossh.HMACSHA512},
		},
		PublicKeyAuthAlgorithms: gossh.SupportedAlgorithms().PublicKeyAuths,
	}
}

// provedKey returns the key of a client that has logged in, or nothing for a guest.
// Only this is proof. The authentication callback also sees keys that are merely offered.
func provedKey(ctx ssh.Context) player.Fingerprint {
	if key, proved := ctx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey); proved {
		return keyfile.Fingerprint(key)
	}
	return ""
}
