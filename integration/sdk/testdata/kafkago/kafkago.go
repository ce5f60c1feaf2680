package kafkago

import (
	"context"
	"os"

	"github.com/segmentio/kafka-go"

	"example.com/sdk/untrusted"
)

func Messages(ctx context.Context) {
	writer := &kafka.Writer{Addr: kafka.TCP("queue.example.com:9092"), Topic: "jobs"}
	writer.WriteMessages(ctx, kafka.Message{Value: []byte(untrusted.Text())}) // ok only data
	message, _ := kafka.NewReader(kafka.ReaderConfig{Brokers: []string{"queue.example.com:9092"}, Topic: "jobs"}).ReadMessage(ctx)
	os.Remove(string(message.Value)) // want "file-write"
}
