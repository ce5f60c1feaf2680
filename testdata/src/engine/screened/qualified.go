package screened

import (
	"database/sql"
	"regexp"
)

var (
	qualified = regexp.MustCompile(`^[a-z_][a-z0-9_.]*$`)
	spaced    = regexp.MustCompile(`^[a-z_. ]+$`)
)

func QualifiedName(db *sql.DB) {
	table := model()
	if qualified.MatchString(table) {
		db.Query("SELECT * FROM " + table) // want "sql" // low
	}
	if spaced.MatchString(table) {
		db.Query("SELECT * FROM " + table) // want "sql" // high
	}
}
