// Package datasource covers a database's address, which for SQLite is a file.
package datasource

import (
	"database/sql"
	"os"
)

//taintvet:source llm
func model() string { return "" }

func Open() {
	sql.Open("sqlite", model())            // want "file-write"
	sql.Open("sqlite3", model())           // want "file-write"
	sql.Open("postgres", model())          // want "http-url"
	sql.Open(os.Getenv("DRIVER"), model()) // want "http-url"
}
