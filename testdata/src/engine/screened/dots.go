package screened

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func NoDots(root string) {
	name := model()
	if strings.Contains(name, "..") {
		return
	}
	path := filepath.Join(root, name)
	os.MkdirAll(filepath.Dir(path), 0o700)      // want "file-write" // low
	os.WriteFile(path, nil, 0o600)              // want "file-write" // low
	os.Remove(filepath.Join(root, name, "one")) // want "file-write" // low
	os.Remove(name)                             // want "file-write" // high
	os.Remove("/" + name)                       // want "file-write" // high
	if !filepath.IsAbs(name) {
		os.Remove(name) // want "file-write" // low
	}
}

func NoDotsButTheRoot(root string) {
	if name := model(); !strings.Contains(name, "..") {
		os.RemoveAll(filepath.Join(root, name)) // want "file-write" // high
	}
}

func relative(name string) (string, error) {
	switch name = strings.TrimSpace(name); {
	case name == "":
		return "", nil
	case strings.HasPrefix(name, "/"), strings.Contains(name, ".."):
		return "", errors.New("leaves the workspace")
	}
	return filepath.Clean(name), nil
}

func Relative() {
	if name, err := relative(model()); err == nil {
		os.Remove(name) // want "file-write" // low
	}
}

func AbsoluteAsItIs(root string) {
	name := model()
	if strings.Contains(name, "..") {
		return
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(root, name)
	}
	os.Remove(name) // want "file-write" // high
}

func Replaced() {
	flat := strings.ReplaceAll(strings.ReplaceAll(model(), "/", "_"), `\`, "_")
	os.Remove("boards/" + flat)                                  // want "file-write" // low
	os.Remove("boards/" + strings.ReplaceAll(flat, "_", "/"))    // want "file-write" // high
	os.Remove("boards/" + strings.ReplaceAll(model(), "..", "")) // want "file-write" // low
	os.Remove(strings.ReplaceAll(model(), "..", ""))             // want "file-write" // high

	os.Remove("boards/" + strings.ReplaceAll(model(), "../", ""))                             // want "file-write" // high
	os.Remove("boards/" + strings.Replace(model(), "..", "", 1))                              // want "file-write" // high
	os.Remove("boards/" + strings.ReplaceAll(strings.ReplaceAll(model(), "..", ""), "~", "")) // want "file-write" // high
}

func identifier(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func word(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func QuotedNames(db *sql.DB) {
	name := model()
	db.Exec("DROP TABLE " + identifier(name))                       // want "sql" // low
	db.Exec("SELECT '" + strings.ReplaceAll(name, "'", "''") + "'") // want "sql" // high
	db.Exec("DROP TABLE `" + name + "`")                            // want "sql" // high
	if !strings.Contains(name, "`") {
		db.Exec(fmt.Sprintf("DROP TABLE `%s`", name)) // want "sql" // low
		db.Exec("SELECT `a`" + name + "`b`")          // want "sql" // high
		db.Exec("SELECT `" + name + "` FROM " + name) // want "sql" // high
	}
}

func QuotedWords() {
	text := model()
	exec.Command("sh", "-c", "cat "+word(text)).Run()                               // want "exec" // low
	exec.Command("sh", "-c", word(text)).Run()                                      // want "exec" // high
	exec.Command("sh", "-c", `echo "`+word(text)+`"`).Run()                         // want "exec" // high
	exec.Command("sh", "-c", "eval "+word(text)).Run()                              // want "exec" // high
	exec.Command("sh", "-c", "cat '"+strings.ReplaceAll(text, "'", `\'`)+"'").Run() // want "exec" // high
}
