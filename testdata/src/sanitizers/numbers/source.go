package numbers

import (
	"io"
	"net/http"
)

// fetch returns the body of a web page, which is untrusted (S1).
func fetch() string {
	resp, err := http.Get("https://example.com/task")
	if err != nil {
		return ""
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body)
	return string(body)
}
