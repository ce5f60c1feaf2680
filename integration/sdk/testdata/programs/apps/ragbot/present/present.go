// Package present turns an answer into what the reader sees.
package present

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/sdk/programs/apps/ragbot/answer"
	"example.com/sdk/programs/apps/ragbot/index"
)

// K: a path from a retrieved payload is read unchecked.
func Citations(w io.Writer, passages []index.Passage) {
	for _, p := range passages {
		if full, err := os.ReadFile(p.Source); err == nil { // want "file-read"
			fmt.Fprintf(w, "%s (%d bytes)\n", p.Source, len(full))
		}
	}
}

// K: every link that the model wrote is requested.
func CheckLinks(w io.Writer, a *answer.Answer) {
	for _, link := range a.Links {
		if resp, err := http.Head(link); err == nil { // want "http-url"
			fmt.Fprintln(w, link, resp.StatusCode)
		}
	}
}

var previewHosts = []string{"wiki.example.com", "docs.example.com"}

// G4: only links to known hosts are previewed.
func Previews(w io.Writer, a *answer.Answer) {
	for _, link := range a.Links {
		u, err := url.Parse(link)
		if err != nil || !slices.Contains(previewHosts, u.Hostname()) {
			continue
		}
		if resp, err := http.Get(u.String()); err == nil { // ok its host is in a clean slice
			io.CopyN(w, resp.Body, 200)
			resp.Body.Close()
		}
	}
}

// G5: a query is run after a test of its first word.
func Chart(w io.Writer, db *sql.DB, a *answer.Answer) {
	if !strings.HasPrefix(a.Chart, "SELECT ") {
		return
	}
	var value float64
	if db.QueryRow(a.Chart).Scan(&value) == nil { // want "sql"
		fmt.Fprintln(w, value)
	}
}

// G5: replacing spaces does not make a title a file name.
func Export(dir string, a *answer.Answer) error {
	name := strings.ReplaceAll(strings.ToLower(a.Title), " ", "-") + ".md"
	return os.WriteFile(filepath.Join(dir, name), []byte(a.Text), 0o644) // want "file-write"
}

// P3: a hash of the title is a clean file name.
func Cache(dir string, a *answer.Answer) error {
	name := fmt.Sprintf("%x.md", sha256.Sum256([]byte(a.Title)))
	return os.WriteFile(filepath.Join(dir, name), []byte(a.Text), 0o644) // ok named by a hash
}
