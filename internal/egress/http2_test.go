package egress

import (
	"crypto/tls"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"golang.org/x/net/http2"
)

func TestAnHTTP2ServerMaySendLittleOfAReplyThatIsNotRead(t *testing.T) {
	windows := make(chan uint32, 1)
	server := httptest.NewUnstartedServer(nil)
	server.TLS = &tls.Config{NextProtos: []string{"h2"}}
	server.Config.TLSNextProto = map[string]func(*http.Server, *tls.Conn, http.Handler){
		"h2": func(_ *http.Server, conn *tls.Conn, _ http.Handler) {
			_, _ = io.CopyN(io.Discard, conn, int64(len(http2.ClientPreface)))
			frame, _ := http2.NewFramer(nil, conn).ReadFrame()
			if settings, ok := frame.(*http2.SettingsFrame); ok && len(windows) == 0 {
				window, _ := settings.Value(http2.SettingInitialWindowSize)
				windows <- window
			}
		},
	}
	server.StartTLS()
	defer server.Close()
	guard, err := New("127.0.0.1")
	if err != nil {
		t.Fatal(err)
	}
	guard.client.Transport.(*http.Transport).TLSClientConfig = server.Client().Transport.(*http.Transport).TLSClientConfig

	resp, err := guard.Client().Get(server.URL)
	if err == nil {
		_ = resp.Body.Close()
	}
	if len(windows) == 0 {
		t.Fatalf("the client sent no HTTP/2 settings: %v", err)
	}
	if window := <-windows; window != maxUnreadBytes {
		t.Errorf("the server may send %d bytes ahead, want %d", window, maxUnreadBytes)
	}
}
