// Package logs covers loggers that write to a file.
package logs

import (
	"log"
	"log/slog"
	"os"
)

//taintvet:source llm
func model() string { return "" }

func Script() {
	script, _ := os.Create("replay.sh")
	log.New(script, "", 0).Print(model()) // want "file-content"
	later := log.New(os.Stderr, "", 0)
	later.SetOutput(script)
	later.Output(1, model()) // want "file-content"
	notes, _ := os.Create("AGENTS.md")
	slog.New(slog.NewTextHandler(notes, nil)).With("turn", 1).Info(model()) // want "file-content"
}

func Ordinary() {
	file, _ := os.OpenFile("agent.log", os.O_CREATE|os.O_WRONLY, os.ModePerm)
	log.New(file, "", 0).Print(model())      // ok
	log.New(os.Stderr, "", 0).Print(model()) // ok
	slog.Default().Info(model())             // ok
}
