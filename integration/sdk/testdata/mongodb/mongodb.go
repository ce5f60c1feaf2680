package mongodb

import (
	"context"
	"encoding/json"
	"os"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"example.com/sdk/untrusted"
)

type note struct{ Path string }

func Filters(ctx context.Context, notes *mongo.Collection) {
	var filter bson.M
	var ordered bson.D
	var pipeline []bson.M
	json.Unmarshal([]byte(untrusted.Text()), &filter)
	bson.UnmarshalExtJSON([]byte(untrusted.Text()), false, &ordered)
	json.Unmarshal([]byte(untrusted.Text()), &pipeline)
	notes.Find(ctx, filter)                                                                          // want "sql"
	notes.DeleteMany(ctx, ordered)                                                                   // want "sql"
	notes.Aggregate(ctx, pipeline)                                                                   // want "sql"
	notes.Find(ctx, bson.M{untrusted.Text(): 1})                                                     // want "sql"
	notes.Find(ctx, bson.M{"name": untrusted.Text()})                                                // ok bound
	notes.Find(ctx, bson.M{"name": bson.M{"$in": []string{untrusted.Text()}}})                       // ok bound
	notes.Find(ctx, bson.D{{Key: "name", Value: untrusted.Text()}})                                  // ok bound
	notes.Find(ctx, note{untrusted.Text()})                                                          // ok bound
	notes.Aggregate(ctx, mongo.Pipeline{{{Key: "$match", Value: bson.M{"name": untrusted.Text()}}}}) // ok bound
	notes.Aggregate(ctx, []bson.M{{"$match": bson.M{"name": untrusted.Text()}}})                     // ok bound
	notes.Aggregate(ctx, bson.A{bson.D{{Key: "$match", Value: bson.M{"name": untrusted.Text()}}}})   // ok bound
}

func Address() {
	mongo.Connect(options.Client().ApplyURI(untrusted.Text()))                                        // want "http-url"
	mongo.Connect(options.Client().ApplyURI("mongodb://db.example.com").SetAppName(untrusted.Text())) // ok a fixed host
}

func Documents(ctx context.Context, notes *mongo.Collection, session *mongo.Session) {
	var one note
	var all []note
	notes.InsertOne(ctx, note{untrusted.Text()})
	notes.FindOne(ctx, bson.M{}).Decode(&one)
	os.Remove(one.Path) // want "file-write"
	cursor, _ := notes.Find(ctx, bson.M{})
	cursor.All(ctx, &all)
	os.Remove(all[0].Path) // want "file-write"
	path, _ := session.WithTransaction(ctx, func(context.Context) (any, error) { return untrusted.Text(), nil })
	os.Remove(path.(string)) // want "file-write"
}

func Helper(ctx context.Context, notes *mongo.Collection) {
	count := func(filter any) { notes.CountDocuments(ctx, filter) } // ok bound
	count(bson.M{"name": untrusted.Text()})
	remove := func(filter any) { notes.DeleteOne(ctx, filter) } // want "sql"
	remove(bson.M{untrusted.Text(): 1})
}
