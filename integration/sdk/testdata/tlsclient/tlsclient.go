package tlsclient

import (
	"io"
	"os/exec"

	http "github.com/bogdanfinn/fhttp"
	tlsclient "github.com/bogdanfinn/tls-client"

	"example.com/sdk/untrusted"
)

func Ask() {
	client, _ := tlsclient.NewHttpClient(tlsclient.NewNoopLogger())
	req, _ := http.NewRequest("GET", "https://example.com/", nil) // ok a fixed URL
	req.Header.Set("X-Note", untrusted.Text())                    // want "http-header"
	resp, _ := client.Do(req)
	reply, _ := io.ReadAll(resp.Body)
	exec.Command("sh", "-c", string(reply)).Run() // want "exec"
	client.Get(untrusted.Text())                  // want "http-url"
}
