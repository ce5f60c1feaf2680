package main

import (
	"os"

	"example.com/agent/llm"
	"example.com/agent/tools"
)

func main() {
	logs, _ := os.ReadFile("agent.conf") // </pre><img src=x>
	os.MkdirAll(string(logs), 0o755)

	var history []string
	for {
		call := llm.Next(history)
		history = append(history, tools.All[call.Name].Run(call.Input))
	}
}
