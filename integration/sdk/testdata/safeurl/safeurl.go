package safeurl

import (
	"net/http"
	"os"

	"github.com/doyensec/safeurl"

	"example.com/sdk/untrusted"
)

func Fetch() {
	c := safeurl.Client(safeurl.GetConfigBuilder().Build())
	page, _ := c.Get(untrusted.Text())                      // ok the client refuses internal addresses
	os.Remove(page.Header.Get("X-Path"))                    // want "file-write"
	req, _ := http.NewRequest("GET", untrusted.Text(), nil) // ok sent only through that client
	c.Do(req)
}
