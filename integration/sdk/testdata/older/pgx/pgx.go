package pgx

import (
	"context"
	"os"

	"github.com/jackc/pgx/v4"
	"github.com/jackc/pgx/v4/pgxpool"
)

//taintvet:source llm
func model() string { return "" }

func Connect(ctx context.Context) {
	pgx.Connect(ctx, model())     // want "http-url"
	pgxpool.Connect(ctx, model()) // want "http-url"
	config, _ := pgxpool.ParseConfig(model())
	pgxpool.ConnectConfig(ctx, config) // want "http-url"
}

func Query(ctx context.Context, db *pgxpool.Pool) {
	var fed, own string
	db.Exec(ctx, model())                                // want "sql"
	db.Exec(ctx, "INSERT INTO fed VALUES ($1)", model()) // ok bound
	db.QueryRow(ctx, "SELECT path FROM fed").Scan(&fed)
	db.QueryRow(ctx, "SELECT path FROM own").Scan(&own)
	os.Remove(fed) // want "file-write"
	os.Remove(own) // ok another table
}
