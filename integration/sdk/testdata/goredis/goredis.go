package goredis

import (
	"context"

	"github.com/redis/go-redis/v9"

	"example.com/sdk/untrusted"
)

func Scripts(ctx context.Context, db *redis.Client, either redis.UniversalClient) {
	db.Eval(ctx, untrusted.Text(), nil)                   // want "sql"
	either.ScriptLoad(ctx, untrusted.Text())              // want "sql"
	redis.NewScript(untrusted.Text()).Run(ctx, db, nil)   // want "sql"
	db.Eval(ctx, "return ARGV[1]", nil, untrusted.Text()) // ok bound
}

func Listed(ctx context.Context, db *redis.Client) {
	db.Set(ctx, untrusted.Text(), "1", 0)
	keys, _ := db.Keys(ctx, "*").Result()
	db.Eval(ctx, keys[0], nil) // want "sql"
}
