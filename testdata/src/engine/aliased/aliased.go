// Package aliased covers data that comes to a sink by other ways than its own statement (K2, P9).
package aliased

import (
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func set(h http.Header, value string) {
	h["X-Token"] = []string{value} // want "http-header"
}

func merge(to, from http.Header) {
	for key, values := range from {
		to[key] = values // want "http-header"
	}
}

func reply(h http.Header, value string) {
	h["X-Token"] = []string{value} // ok a response's
}

func Headers(w http.ResponseWriter) {
	req, _ := http.NewRequest("GET", "https://example.com/", nil)
	set(req.Header, model())
	merge(req.Header, http.Header{"X-Name": {model()}})
	http.DefaultClient.Do(req)
	reply(w.Header(), model())
}

func Copied() {
	cmd := exec.Command("git", "log", "")
	copy(cmd.Args[2:], []string{model()}) // want "exec"
	cmd.Run()
}

func Launched() {
	os.WriteFile("task", []byte(model()), 0o600)  // want "file-content"
	os.WriteFile("input", []byte(model()), 0o600) // ok
	exec.Command("uv", "run", "--quiet", "task", "input").Run()
}

func Tables(db *sql.DB) {
	db.Exec("INSERT INTO inbox (line) VALUES (?)", model())
	db.Exec("INSERT INTO staged (line) SELECT line FROM inbox")
	db.Exec("INSERT INTO jobs (line) SELECT line FROM staged")
	db.Exec("INSERT INTO inbox (line) SELECT line FROM presets")
	var job, preset string
	db.QueryRow("SELECT line FROM jobs").Scan(&job)
	db.QueryRow("SELECT line FROM presets").Scan(&preset)
	exec.Command(job).Run()    // want "exec"
	exec.Command(preset).Run() // ok
}

var pending *exec.Cmd

func Prepare() { pending = exec.Command("wc") }

func Feed() {
	pending.Stdin = strings.NewReader(model()) // ok the program is known, wherever the command is kept
}

func extend(list *[]string, entry string) { *list = append(*list, entry) }

func ByAddress() {
	cmd := exec.Command("make")
	extend(&cmd.Env, "CI=1")  // ok
	extend(&cmd.Env, model()) // want "exec"
	cmd.Run()

	cmd = exec.Command("make")
	fmt.Sscan(model(), &cmd.Path) // want "exec"
	cmd.Run()
}
