package influxdb

import (
	"context"

	influxdb2 "github.com/influxdata/influxdb-client-go/v2"

	"example.com/sdk/untrusted"
)

// The client logs each query with its parameters, at the debug level.
func Query(ctx context.Context) {
	api := influxdb2.NewClient("https://db.example.com", "token").QueryAPI("org")
	api.Query(ctx, untrusted.Text())                                                                   // want "sql" "log"
	api.QueryWithParams(ctx, "from(bucket: params.name)", map[string]string{"name": untrusted.Text()}) // want "log"
	api.Query(ctx, "buckets()")                                                                        // ok a fixed query
}
