// Package lists covers the standard library's functions that join or hold values.
package lists

import (
	"cmp"
	"database/sql"
	"expvar"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"weak"
)

//taintvet:source llm
func model() string { return "" }

func Concat() {
	commit := []string{"commit"}
	exec.Command("git", slices.Concat(commit, []string{"-m", model()})...).Run()           // ok K1
	exec.Command("git", slices.Concat(commit, []string{"-m"}, []string{model()})...).Run() // ok K1
	exec.Command("git", slices.Concat(commit, []string{model()}, []string{"-m"})...).Run() // want "exec"
	exec.Command("git", commit...).Run()                                                   // ok
	parts := [][]string{{model()}, {"-m"}}
	exec.Command("git", slices.Concat(parts...)...).Run()          // want "exec"
	os.Remove(string(slices.Concat([]byte("a"), []byte(model())))) // want "file-write"
	chunks := [][]byte{[]byte(model())}
	os.Remove(string(slices.Concat(chunks...))) // want "file-write"
}

type tool struct {
	name, input string
	run         func(string)
}

func ConcatValues() {
	remove := func(name string) { os.Remove(name) } // want "file-write"
	for _, t := range slices.Concat([]*tool{{name: "a"}}, []*tool{{input: model(), run: remove}}) {
		os.Remove(t.name) // ok
		t.run(t.input)
	}
}

func local(name string) error {
	if !filepath.IsLocal(name) {
		return fs.ErrInvalid
	}
	return nil
}

func FirstError() {
	from, to, other := model(), model(), model()
	if cmp.Or(local(from), local(to)) != nil {
		os.Remove(from) // want "file-write"
		return
	}
	os.Rename(from, to)             // ok
	os.Remove(cmp.Or(other, "out")) // want "file-write"
	os.Remove(cmp.Or(to, "out"))    // ok
}

func Numbers(db *sql.DB) {
	limit := model()
	n, err := strconv.Atoi(limit)
	db.Query("SELECT 1 LIMIT " + limit)          // want "sql"
	db.Query("SELECT '" + string(rune(n)) + "'") // want "sql"
	if err != nil {
		return
	}
	db.Query("SELECT 1 LIMIT " + limit)         // ok
	http.Get("https://api.test/pages/" + limit) // ok
	exec.Command("kill", limit).Run()           // want "exec"
}

func Holders() {
	reader := strings.NewReader("")
	before, _ := io.ReadAll(reader)
	os.Remove(string(before)) // ok
	reader.Reset(model())
	after, _ := io.ReadAll(reader)
	os.Remove(string(after)) // want "file-write"

	t := &tool{name: "a"}
	ref := weak.Make(t)
	t.input = model()
	os.Remove(ref.Value().input) // want "file-write"
	os.Remove(ref.Value().name)  // ok

	n, _ := strconv.ParseInt(model(), 10, 64)
	var bits, fixed atomic.Int64
	bits.Or(n)
	fixed.Or(1)
	os.Remove(strconv.FormatInt(bits.Load(), 10))  // want "file-write"
	os.Remove(strconv.FormatInt(fixed.Load(), 10)) // ok
	var costs expvar.Map
	costs.AddFloat(model(), 1)
	os.Remove(costs.String()) // want "file-write"
}
