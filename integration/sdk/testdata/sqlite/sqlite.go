package sqlite

import (
	"github.com/ncruces/go-sqlite3"

	"example.com/sdk/untrusted"
)

func Query(db *sqlite3.Conn) {
	db.Exec(untrusted.Text()) // want "sql"
	statement, _, _ := db.Prepare("SELECT ?")
	statement.BindText(1, untrusted.Text()) // ok bound
}
