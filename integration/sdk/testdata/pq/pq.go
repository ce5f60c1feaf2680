package pq

import (
	"database/sql"
	"os"

	"github.com/lib/pq"

	"example.com/sdk/untrusted"
)

func Quote(db *sql.DB) {
	db.Exec("DROP TABLE " + pq.QuoteIdentifier(untrusted.Text())) // ok quoted
	os.Remove(pq.QuoteIdentifier(untrusted.Text()))               // want "file-write"
}

func Connect() {
	pq.NewConnector(untrusted.Text()) // want "http-url"
}
