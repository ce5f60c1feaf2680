package grpc

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"example.com/sdk/untrusted"
)

func Dial(ctx context.Context, conn *grpc.ClientConn) {
	grpc.NewClient(untrusted.Text())                                // want "http-url"
	metadata.AppendToOutgoingContext(ctx, "team", untrusted.Text()) // want "http-header"
	conn.Invoke(ctx, "/notes.Notes/Add", untrusted.Text(), nil)     // ok a body
}
