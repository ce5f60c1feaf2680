package etcd

import (
	"context"
	"os"

	clientv3 "go.etcd.io/etcd/client/v3"

	"example.com/sdk/untrusted"
)

func Keys(ctx context.Context) {
	client, _ := clientv3.New(clientv3.Config{Endpoints: []string{"db.example.com:2379"}})
	client.Put(ctx, "path", untrusted.Text()) // ok only data
	got, _ := client.Get(ctx, "path")
	os.Remove(string(got.Kvs[0].Value)) // want "file-write"
	for change := range client.Watch(ctx, "path") {
		os.Remove(string(change.Events[0].Kv.Value)) // want "file-write"
	}
}
