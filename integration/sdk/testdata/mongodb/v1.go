package mongodb

import (
	"context"

	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/mongo"
	_ "go.mongodb.org/mongo-driver/mongo/gridfs"

	"example.com/sdk/untrusted"
)

func First(ctx context.Context, notes *mongo.Collection) {
	notes.FindOne(ctx, bson.D{{Key: untrusted.Text(), Value: 1}}) // want "sql"
	notes.FindOne(ctx, bson.M{"name": untrusted.Text()})          // ok bound
}
