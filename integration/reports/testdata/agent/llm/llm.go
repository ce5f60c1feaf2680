// Package llm stands for a model's client.
package llm

// A Call is a tool call that the model asks for.
type Call struct{ Name, Input string }

// Next returns the model's next call.
//
//taintvet:source llm
func Next(history []string) Call { return Call{} }
