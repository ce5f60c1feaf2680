package gocql

import (
	"github.com/gocql/gocql"

	"example.com/sdk/untrusted"
)

func First(db *gocql.Session) {
	db.Query(untrusted.Text()).Exec()                                       // want "sql"
	db.Query("DELETE FROM cql_own WHERE name = ?", untrusted.Text()).Exec() // ok bound
}
