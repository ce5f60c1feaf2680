package tools

import (
	"encoding/json"
	"os"
)

type Delete struct{}

func (Delete) Run(input string) string {
	var args struct{ Path, Reason string }
	json.Unmarshal([]byte(input), &args)
	if ask(args.Reason) {
		os.RemoveAll(args.Path)
	}
	return "done"
}

type View struct{}

func (View) Run(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}
