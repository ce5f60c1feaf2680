// Package sockets covers the file that listening on a Unix socket creates.
package sockets

import (
	"context"
	"net"
	"path/filepath"
)

//taintvet:source llm
func model() string { return "" }

func Listen(ctx context.Context, config *net.ListenConfig) {
	net.Listen("unix", model())                          // want "file-write"
	net.ListenPacket("unixgram", model())                // want "file-write"
	config.Listen(ctx, "unixpacket", model())            // want "file-write"
	net.ListenUnix("unix", &net.UnixAddr{Name: model()}) // want "file-write"

	net.Listen("tcp", model())                             // ok
	config.Listen(ctx, "tcp", model())                     // ok
	net.Listen("unix", "/run/app/"+filepath.Base(model())) // ok
}
