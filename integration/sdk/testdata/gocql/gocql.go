package gocql

import (
	"context"
	"os"

	gocql "github.com/apache/cassandra-gocql-driver/v2"

	"example.com/sdk/untrusted"
)

func Statements(db *gocql.Session) {
	gocql.NewCluster(untrusted.Text())                  // want "http-url"
	db.Query(untrusted.Text()).Exec()                   // want "sql"
	db.Batch(gocql.LoggedBatch).Query(untrusted.Text()) // want "sql"
}

func Tables(ctx context.Context, db *gocql.Session) {
	var fed, each, own string
	db.Query("INSERT INTO cql_fed (path) VALUES (?)").Bind(untrusted.Text()).Exec() // ok bound
	db.Query("SELECT path FROM cql_fed").Consistency(gocql.One).ScanContext(ctx, &fed)
	db.Query("SELECT path FROM cql_fed").Iter().Scanner().Scan(&each)
	db.Query("SELECT path FROM cql_own WHERE name = ?", untrusted.Text()).Scan(&own)
	os.Remove(fed)  // want "file-write"
	os.Remove(each) // want "file-write"
	os.Remove(own)  // ok only selected
}
