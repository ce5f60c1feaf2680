package goredis

import (
	"context"

	"github.com/go-redis/redis/v8"
)

//taintvet:source llm
func model() string { return "" }

func Scripts(ctx context.Context, db *redis.Client, either redis.UniversalClient) {
	db.Eval(ctx, model(), nil)                   // want "sql"
	either.ScriptLoad(ctx, model())              // want "sql"
	redis.NewScript(model()).Run(ctx, db, nil)   // want "sql"
	db.Eval(ctx, "return ARGV[1]", nil, model()) // ok bound
}

func Listed(ctx context.Context, db *redis.Client) {
	db.SetEX(ctx, model(), "1", 0)
	keys, _ := db.Keys(ctx, "*").Result()
	db.Eval(ctx, keys[0], nil) // want "sql"
}
