package screened

import (
	"database/sql"
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

type board struct{ Slug, Label string }

func boardFile() string {
	dir, _ := os.UserConfigDir()
	return filepath.Join(dir, "boards", "last.json")
}

func SaveBoard() {
	slug := strings.ReplaceAll(strings.ReplaceAll(model(), "/", "_"), `\`, "_")
	data, _ := json.Marshal(board{Slug: slug, Label: model()})
	os.WriteFile(boardFile(), data, 0o600)
}

func LoadBoard(db *sql.DB) {
	var b board
	data, _ := os.ReadFile(boardFile())
	json.Unmarshal(data, &b)
	os.Remove("boards/" + b.Slug)    // want "file-write" // medium
	os.RemoveAll("boards/" + b.Slug) // want "file-write" // high
	db.Exec("DROP TABLE " + b.Slug)  // want "sql" // high
	os.Remove("boards/" + b.Label)   // want "file-write" // high
}

var tables, anyTables = make(chan string), make(chan string)

func PickTable() {
	name := model()
	if anyTables <- name; isWord(name) {
		tables <- name
	}
}

func DropTable(db *sql.DB) {
	db.Exec("DROP TABLE " + <-tables)    // want "sql" // medium
	db.Exec("DROP TABLE " + <-anyTables) // want "sql" // high
}

var slugs = make(chan string)

func PickSlug() { slugs <- strings.ReplaceAll(strings.ReplaceAll(model(), "/", "_"), `\`, "_") }

func DropSlug() {
	os.Remove("boards/" + <-slugs) // want "file-write" // low
	slug, _ := url.PathUnescape(<-slugs)
	os.Remove("boards/" + slug)                                  // want "file-write" // high
	os.Remove("boards/" + strings.ReplaceAll(<-slugs, "-", "/")) // want "file-write" // high
}
