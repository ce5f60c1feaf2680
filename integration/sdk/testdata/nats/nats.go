package nats

import (
	"os"
	"time"

	"github.com/nats-io/nats.go"

	"example.com/sdk/untrusted"
)

func Messages() {
	conn, _ := nats.Connect("nats://queue.example.com") // ok a fixed host
	conn.Publish("jobs", []byte(untrusted.Text()))
	conn.Subscribe("jobs", func(message *nats.Msg) {
		os.Remove(string(message.Data)) // want "file-write"
	})
	jobs, _ := conn.SubscribeSync("jobs")
	message, _ := jobs.NextMsg(time.Second)
	os.Remove(string(message.Data)) // want "file-write"
}
