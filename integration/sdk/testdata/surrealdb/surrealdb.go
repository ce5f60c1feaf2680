package surrealdb

import (
	"context"
	"net/url"
	"os"

	"github.com/surrealdb/surrealdb.go/v2"
	"github.com/surrealdb/surrealdb.go/v2/pkg/connection"

	"example.com/sdk/untrusted"
)

func Connect(ctx context.Context) {
	surrealdb.FromEndpointURLString(ctx, untrusted.Text()) // want "http-url"
	u, _ := url.Parse(untrusted.Text())
	connection.NewConfig(u) // want "http-url"
}

func Statements(ctx context.Context, db *surrealdb.DB) {
	surrealdb.Query[any](ctx, db, "SELECT * FROM "+untrusted.Text(), nil)                                   // want "sql"
	surrealdb.QueryRaw(ctx, db, &[]surrealdb.QueryStmt{{SQL: untrusted.Text()}})                            // want "sql"
	surrealdb.Query[any](ctx, db, "CREATE file SET path = $path", map[string]any{"path": untrusted.Text()}) // ok bound
}

func Records(ctx context.Context, db *surrealdb.DB) {
	file, _ := surrealdb.Select[struct{ Path string }](ctx, db, "file:1")
	os.Remove(file.Path) // want "file-write"
}
