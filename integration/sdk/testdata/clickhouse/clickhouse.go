package clickhouse

import (
	"context"
	"os"

	"github.com/ClickHouse/clickhouse-go/v2"

	"example.com/sdk/untrusted"
)

func Statements(ctx context.Context, db clickhouse.Conn) {
	db.Query(ctx, untrusted.Text())                                     // want "sql"
	db.PrepareBatch(ctx, "INSERT INTO "+untrusted.Text())               // want "sql"
	db.Select(ctx, new([]string), untrusted.Text())                     // want "sql"
	db.Exec(ctx, "DELETE FROM ch_own WHERE name = ?", untrusted.Text()) // ok bound
}

func Address() {
	parsed, _ := clickhouse.ParseDSN(untrusted.Text())                                                                             // ok dials nothing
	clickhouse.Open(parsed)                                                                                                        // want "http-url"
	clickhouse.OpenDB(&clickhouse.Options{Addr: []string{untrusted.Text()}})                                                       // want "http-url"
	clickhouse.Open(&clickhouse.Options{Addr: []string{"db.example.com:9000"}, Auth: clickhouse.Auth{Database: untrusted.Text()}}) // ok a fixed host
}

func Tables(ctx context.Context, db clickhouse.Conn) {
	var fed, own string
	db.Exec(ctx, "INSERT INTO ch_fed VALUES (?)", untrusted.Text())
	db.QueryRow(ctx, "SELECT path FROM ch_fed").Scan(&fed)
	db.QueryRow(ctx, "SELECT path FROM ch_own WHERE name = ?", untrusted.Text()).Scan(&own)
	os.Remove(fed) // want "file-write"
	os.Remove(own) // ok only selected
}

func Batches(ctx context.Context, db clickhouse.Conn) {
	var rows, columns []struct{ Path string }
	batch, _ := db.PrepareBatch(ctx, "INSERT INTO ch_rows")
	batch.Append(untrusted.Text())
	db.Select(ctx, &rows, "SELECT path FROM ch_rows")
	os.Remove(rows[0].Path) // want "file-write"
	batch, _ = db.PrepareBatch(ctx, "INSERT INTO ch_columns")
	batch.Column(0).Append([]string{untrusted.Text()})
	db.Select(ctx, &columns, "SELECT path FROM ch_columns")
	os.Remove(columns[0].Path) // want "file-write"
}

func Parameters(ctx context.Context, db clickhouse.Conn) {
	var path string
	with := clickhouse.Context(ctx, clickhouse.WithParameters(clickhouse.Parameters{"path": untrusted.Text()}))
	db.Exec(with, "INSERT INTO ch_parameters VALUES ({path:String})")
	db.QueryRow(ctx, "SELECT path FROM ch_parameters").Scan(&path)
	os.Remove(path) // want "file-write"
}
