package nats

import (
	"context"
	"os"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nats.go/micro"

	"example.com/sdk/untrusted"
)

func Streams(ctx context.Context) {
	conn, _ := nats.Connect("nats://queue.example.com") // ok a fixed host
	streams, _ := jetstream.New(conn)
	streams.Publish(ctx, "jobs", []byte(untrusted.Text()))
	consumer, _ := streams.Consumer(ctx, "jobs", "worker")
	consumer.Consume(func(message jetstream.Msg) {
		os.Remove(string(message.Data())) // want "file-write"
	})
}

func Service(request micro.Request) {
	os.Remove(string(request.Data())) // want "file-write"
}
