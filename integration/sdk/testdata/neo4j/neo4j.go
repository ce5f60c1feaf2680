package neo4j

import (
	"context"
	"os"

	"github.com/neo4j/neo4j-go-driver/v6/neo4j"

	"example.com/sdk/untrusted"
)

func Statements(ctx context.Context, driver neo4j.Driver, session neo4j.Session) {
	neo4j.NewDriver(untrusted.Text(), neo4j.NoAuth())                                          // want "http-url"
	session.Run(ctx, untrusted.Text(), nil)                                                    // want "sql"
	neo4j.ExecuteQuery(ctx, driver, untrusted.Text(), nil, neo4j.EagerResultTransformer)       // want "sql"
	session.Run(ctx, "CREATE (:File {path: $path})", map[string]any{"path": untrusted.Text()}) // ok bound
}

func Records(ctx context.Context, session neo4j.Session) {
	path, _ := neo4j.ExecuteRead(ctx, session, func(tx neo4j.ManagedTransaction) (string, error) {
		result, _ := tx.Run(ctx, "MATCH (f:File) RETURN f.path AS path", nil)
		record, _ := result.Single(ctx)
		path, _, err := neo4j.GetRecordValue[string](record, "path")
		return path, err
	})
	os.Remove(path) // want "file-write"
}
