// Coder is a coding agent with a streaming provider, a tool registry and a permission service.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"example.com/sdk/programs/apps/coder/llm"
	"example.com/sdk/programs/apps/coder/permission"
	"example.com/sdk/programs/apps/coder/tools"
)

type agent struct {
	provider llm.Provider
	tools    map[string]tools.Tool
	history  []string
}

// P8: each turn carries the model's call to a tool in a sibling package.
func (a *agent) turn(ctx context.Context) (more bool, err error) {
	for event := range a.provider.Stream(ctx, a.history) {
		if event.Err != nil {
			return false, event.Err
		}
		fmt.Print(event.Text) // ok shown to the user
		if event.Call == nil {
			continue
		}
		if tool, ok := a.tools[event.Call.Name]; ok {
			result, err := tool.Run(ctx, event.Call.Input)
			a.history, more = append(a.history, fmt.Sprint(result, err)), true
		}
	}
	return more, nil
}

func main() {
	dir := flag.String("dir", ".", "project directory")
	flag.Parse()
	a := &agent{
		provider: llm.New(os.Getenv("MODEL_KEY"), "large"),
		tools:    tools.Registry(*dir, permission.NewTerminal()),
		history:  flag.Args(),
	}
	for more := true; more; {
		var err error
		if more, err = a.turn(context.Background()); err != nil {
			log.Fatal(err)
		}
	}
}
