package undecoded

import (
	"encoding/json"
	"net/http"
	"os"
)

type letter struct {
	Text string
	file string
}

func download(page string, into any) {
	resp, err := http.Get("https://api.example/" + page)
	if err != nil {
		return
	}
	defer resp.Body.Close()
	json.NewDecoder(resp.Body).Decode(into)
}

func ManyTargets() {
	l := &letter{file: "letter.txt"}
	for _, into := range []any{l, new(struct{ Count int }), new(map[string]any)} {
		download("all", into)
	}
	os.Remove(l.file)
	os.Remove(l.Text) // want "file-write"
}
