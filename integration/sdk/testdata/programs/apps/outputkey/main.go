// Outputkey reads an Eino agent's answer from the session. It is not among
// Eino's other cases, because one output key taints every session of a program.
package main

import (
	"context"
	"os"

	"github.com/cloudwego/eino/adk"
)

func main() {
	ctx := context.Background()
	adk.NewChatModelAgent(ctx, &adk.ChatModelAgentConfig{Name: "finder", OutputKey: "stale"})
	if path, ok := adk.GetSessionValue(ctx, "stale"); ok {
		os.Remove(path.(string)) // want "file-write"
	}
}
