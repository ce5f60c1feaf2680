package pgx

import (
	"context"
	"os"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"example.com/sdk/untrusted"
)

func Query(ctx context.Context, db *pgx.Conn) {
	db.Exec(ctx, untrusted.Text())                                          // want "sql"
	db.Exec(ctx, "DROP TABLE "+pgx.Identifier{untrusted.Text()}.Sanitize()) // ok quoted
}

func Tables(ctx context.Context, db *pgxpool.Pool) {
	var fed, own string
	db.Exec(ctx, "INSERT INTO pgx_fed VALUES ($1)", untrusted.Text()) // ok bound
	db.QueryRow(ctx, "SELECT path FROM pgx_fed").Scan(&fed)
	db.QueryRow(ctx, "SELECT path FROM pgx_own WHERE name = $1", untrusted.Text()).Scan(&own)
	os.Remove(fed) // want "file-write"
	os.Remove(own) // ok only selected
}
