package coderws

import (
	"context"
	"os"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/sdk/untrusted"
)

func Dial(ctx context.Context) {
	conn, _, _ := websocket.Dial(ctx, untrusted.Text(), nil) // want "http-url"
	var path string
	wsjson.Read(ctx, conn, &path)
	os.Remove(path)               // want "file-write"
	wsjson.Write(ctx, conn, path) // ok a body
}
