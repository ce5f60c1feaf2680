// Package calls covers what the catalogue says of package guard.
package calls

import (
	"context"
	"database/sql"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"strings"

	"github.com/taintvet/taintvet/guard"
)

var gate guard.Gate

//taintvet:source llm
func reply() string { return os.Getenv("REPLY") }

func wrapped() guard.Tainted[string] { return guard.Taint(reply(), guard.FromLLM("", "", "")) }

func Confirm(ctx context.Context) {
	line, other := reply(), reply()
	if err := gate.Confirm(ctx, "run", line); err != nil {
		exec.Command("sh", "-c", line).Run() // want "exec"
		return
	}
	exec.Command("sh", "-c", line).Run()  // ok approved
	exec.Command("sh", "-c", other).Run() // want "exec"
}

func ConfirmIgnored(ctx context.Context) {
	line := reply()
	_ = gate.Confirm(ctx, "run", line)
	exec.Command("sh", "-c", line).Run() // want "exec"
}

func ConfirmCommand(ctx context.Context) {
	cmd := exec.Command("sh", "-c", reply()) // ok approved before it runs
	if gate.Confirm(ctx, "run", cmd) == nil {
		cmd.Run()
	}
}

func ConfirmValue(ctx context.Context) {
	if line, err := guard.ConfirmValue(ctx, &gate, "run", wrapped()); err == nil {
		exec.Command("sh", "-c", line).Run() // ok approved
	}
}

func ConfirmValueIgnored(ctx context.Context) {
	line := reply()
	guard.ConfirmValue(ctx, &gate, "run", guard.Taint(line, guard.FromLLM("", "", "")))
	exec.Command("sh", "-c", line).Run() // want "exec"
}

func Expose(stored guard.Tainted[string]) {
	line, _ := guard.Expose(&gate, guard.Map(wrapped(), strings.TrimSpace), "to run it")
	exec.Command("sh", "-c", line).Run() // want "exec"
	name, _ := guard.Expose(&gate, stored, "to remove it")
	os.Remove(name) // want "file-write"
}

func Map() {
	guard.Map(wrapped(), func(name string) error {
		return os.Remove(name) // want "file-write"
	})
	os.Create(wrapped().String()) // ok only the audit ID
}

func ConfinePath(root *os.Root) {
	name := reply()
	path, err := guard.ConfinePath(&gate, root, name)
	if err != nil {
		return
	}
	os.Remove(path)          // ok confined
	os.ReadFile(path)        // ok confined
	exec.Command(path).Run() // want "exec"
	if path, err := guard.ConfinePath(&gate, root, wrapped()); err == nil {
		os.Remove(path) // ok confined
	}
}

func AllowURL() {
	link, err := guard.AllowURL(&gate, reply(), "example.com")
	if err != nil {
		return
	}
	http.Get(link)  // ok on a listed host
	os.Remove(link) // want "file-write"
}

func PublicClient() {
	gate.PublicClient().Get(reply()) // ok an approved client
	http.DefaultClient.Get(reply())  // want "http-url"
}

func QuoteShell() {
	word, err := guard.QuoteShell(&gate, wrapped())
	if err != nil {
		return
	}
	exec.Command("sh", "-c", "wc -l "+word).Run() // ok one word after a fixed program
	exec.Command("sh", "-c", word+" -l").Run()    // want "exec"
}

func OneOf(db *sql.DB) {
	if table, err := guard.OneOf(&gate, wrapped(), "users", "orders"); err == nil {
		db.Query("SELECT * FROM " + table) // ok one of two
	}
	if program, err := guard.OneOf(&gate, reply(), "ls", reply()); err == nil {
		exec.Command(program).Run() // want "exec"
	}
}

//taintvet:sanitizer sql
func column(name string) (string, error) {
	if strings.ContainsAny(name, `"\`) {
		return "", errors.New("bad column")
	}
	return `"` + name + `"`, nil
}

func trimmed(name string) (string, error) { return strings.TrimSpace(name), nil }

func Sanitize(db *sql.DB) {
	if name, err := guard.Sanitize(&gate, "column", wrapped(), column); err == nil {
		db.Query("SELECT " + name + " FROM users") // ok the check is approved
	}
	if name, err := guard.Sanitize(&gate, "column", wrapped(), trimmed); err == nil {
		db.Query("SELECT " + name + " FROM users") // want "sql"
	}
}
