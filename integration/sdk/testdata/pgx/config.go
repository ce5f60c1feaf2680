package pgx

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

	"example.com/sdk/untrusted"
)

func Parsed(ctx context.Context) {
	one, _ := pgx.ParseConfig(untrusted.Text()) // ok dials nothing
	pgx.ConnectConfig(ctx, one)                 // want "http-url"
	pgx.ConnectConfig(ctx, one.Copy())          // want "http-url"
	stdlib.OpenDB(*one)                         // want "http-url"
	pool, _ := pgxpool.ParseConfig(untrusted.Text())
	pgxpool.NewWithConfig(ctx, pool)        // want "http-url"
	pgx.ConnectConfig(ctx, pool.ConnConfig) // want "http-url"
	low, _ := pgconn.ParseConfig(untrusted.Text())
	pgconn.ConnectConfig(ctx, low)        // want "http-url"
	pgconn.Connect(ctx, untrusted.Text()) // want "http-url"
}

func Host(ctx context.Context) {
	config, _ := pgxpool.ParseConfig("postgres://db.example.com/app")
	config.ConnConfig.Host = untrusted.Text() // want "http-url"
	pgxpool.NewWithConfig(ctx, config)
}

func FixedHost(ctx context.Context) {
	config, _ := pgxpool.ParseConfig("postgres://db.example.com/app")
	config.ConnConfig.Database = untrusted.Text()
	pgxpool.NewWithConfig(ctx, config) // ok a fixed host
}

func Direct(ctx context.Context) {
	pgx.Connect2(ctx, untrusted.Text(), pgx.ConnectOptions2{})         // want "http-url"
	pgconn.Connect2(ctx, untrusted.Text(), pgconn.ConnectOptions2{})   // want "http-url"
	pgxpool.New2(ctx, untrusted.Text(), pgxpool.Options{})             // want "http-url"
	stdlib.OpenDB2(untrusted.Text(), stdlib.Options2{})                // want "http-url"
	stdlib.OpenDB2("postgres://db.example.com/app", stdlib.Options2{}) // ok a fixed host
}
