package pgx

import (
	"context"
	"io"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"example.com/sdk/untrusted"
)

func Wire(ctx context.Context, db *pgconn.PgConn) {
	text := untrusted.Text()
	db.CopyTo(ctx, io.Discard, text)                                  // want "sql"
	db.CopyFrom(ctx, os.Stdin, text)                                  // want "sql"
	db.Prepare(ctx, "name", text, nil)                                // want "sql"
	db.StartPipeline(ctx).SendQueryParams(text, nil, nil, nil, nil)   // want "sql"
	db.CopyFrom(ctx, strings.NewReader(text), "COPY wire FROM STDIN") // ok only data
}

func Batches(ctx context.Context, db *pgx.Conn) {
	var fed, own pgx.Batch
	var path, other string
	fed.Queue("INSERT INTO pgx_batch VALUES ($1)", untrusted.Text())
	fed.Queue("SELECT path FROM pgx_batch").QueryRow(func(row pgx.Row) error {
		var path string
		row.Scan(&path)
		return os.Remove(path) // want "file-write"
	})
	db.SendBatch(ctx, &fed).QueryRow().Scan(&path)
	os.Remove(path) // want "file-write"
	own.Queue("SELECT path FROM pgx_own WHERE name = $1", untrusted.Text())
	db.SendBatch(ctx, &own).QueryRow().Scan(&other)
	os.Remove(other) // ok only selected
}

func EachRow(ctx context.Context, db *pgx.Conn) {
	var fed, own string
	db.Exec(ctx, "INSERT INTO pgx_each VALUES ($1)", untrusted.Text())
	rows, _ := db.Query(ctx, "SELECT path FROM pgx_each")
	pgx.ForEachRow(rows, []any{&fed}, func() error {
		return os.Remove(fed) // want "file-write"
	})
	rows, _ = db.Query(ctx, "SELECT path FROM pgx_own")
	pgx.ForEachRow(rows, []any{&own}, func() error {
		return os.Remove(own) // ok nothing untrusted is in the table
	})
}
