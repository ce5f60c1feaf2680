package goenvconfig

import (
	"context"
	"os"

	"github.com/sethvargo/go-envconfig"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Environment(ctx context.Context) {
	o := &options{Message: untrusted.Text()}
	envconfig.Process(ctx, o)
	os.Remove(o.Output)  // ok another field
	os.Remove(o.Message) // want "file-write"
}

func Map(ctx context.Context) {
	var o options
	values := envconfig.MapLookuper(map[string]string{"OUTPUT": untrusted.Text()})
	envconfig.ProcessWith(ctx, &envconfig.Config{Target: &o, Lookuper: values})
	os.Remove(o.Output) // want "file-write"
}
