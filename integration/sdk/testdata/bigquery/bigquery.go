package bigquery

import (
	"context"

	"cloud.google.com/go/bigquery"

	"example.com/sdk/untrusted"
)

func Query(c *bigquery.Client) {
	c.Query(untrusted.Text())        // want "sql"
	c.Query("").Q = untrusted.Text() // want "sql"
}

func Bind(ctx context.Context, c *bigquery.Client) {
	q := c.Query("SELECT @name")
	q.Parameters = []bigquery.QueryParameter{{Name: "name", Value: untrusted.Text()}} // ok bound
	q.Read(ctx)
}
