package arcade

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// startCaddy runs the example's settings on loopback, with an authority of Caddy's own that only the test trusts.
func (s *site) startCaddy() (url string, trusted *x509.CertPool) {
	if _, err := exec.LookPath("caddy"); err != nil {
		s.t.Skip("needs caddy")
	}
	free, folder := must(net.Listen("tcp", "127.0.0.1:0")), s.t.TempDir()
	url = "https://" + free.Addr().String()
	free.Close()
	const local = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n"
	settings := strings.NewReplacer(
		"\n{\n", "\n{\n"+local, "play.example.com", url, "127.0.0.1:8080", s.options.Web.Addr().String(),
	).Replace(string(must(os.ReadFile("../deploy/web/Caddyfile"))))
	if !strings.Contains(settings, "local_certs") {
		s.t.Fatalf("these settings reach beyond loopback:\n%s", settings)
	}
	must(0, os.WriteFile(filepath.Join(folder, "Caddyfile"), []byte(settings), 0o600))
	caddy := exec.CommandContext(s.t.Context(), "caddy", "run")
	caddy.Dir, caddy.Env = folder, []string{"HOME=" + folder, "XDG_DATA_HOME=" + folder}
	must(0, caddy.Start())
	s.t.Cleanup(func() { _ = caddy.Wait() })
	trusted = x509.NewCertPool()
	eventually(s.t, "Caddy's certificate", func() bool {
		root, _ := os.ReadFile(filepath.Join(folder, "caddy/pki/authorities/local/root.crt"))
		if !trusted.AppendCertsFromPEM(root) {
			return false
		}
		conn, err := tls.Dial("tcp", free.Addr().String(), &tls.Config{RootCAs: trusted})
		return err == nil && conn.Close() == nil
	})
	return url, trusted
}

func TestBehindCaddyAViewerHasHTTPSAndItsOwnAddress(t *testing.T) {
	s := newSite(t, withWeb, withAdmin)
	url, trusted := s.startCaddy()
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}, DisableKeepAlives: true}
	open := func(from byte) *http.Response {
		transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, from)}}).DialContext
		request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, url+"/live/", nil))
		request.Header.Set("X-Forwarded-For", "192.0.2.1")
		return must(transport.RoundTrip(request))
	}
	s.ok(boss, "admin ban 127.0.0.7")
	banned, viewer := open(7), open(8)
	defer banned.Body.Close()
	defer viewer.Body.Close()
	if banned.StatusCode != http.StatusForbidden || viewer.Header.Get("Strict-Transport-Security") == "" {
		t.Fatalf("the banned address got %s, and the other %v", banned.Status, viewer.Header)
	}
	s.ok(boss, "admin set welcome Fresh news")
	for lines := bufio.NewScanner(viewer.Body); !strings.Contains(lines.Text(), "Fresh news"); {
		if !lines.Scan() {
			t.Fatalf("the updates ended: %v", lines.Err())
		}
	}
}
