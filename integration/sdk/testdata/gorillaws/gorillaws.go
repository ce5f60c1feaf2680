package gorillaws

import (
	"os"

	"github.com/gorilla/websocket"

	"example.com/sdk/untrusted"
)

func Dial() {
	conn, _, _ := websocket.DefaultDialer.Dial(untrusted.Text(), nil) // want "http-url"
	_, message, _ := conn.ReadMessage()
	os.Remove(string(message))       // want "file-write"
	conn.WriteJSON(untrusted.Text()) // ok a body
}
