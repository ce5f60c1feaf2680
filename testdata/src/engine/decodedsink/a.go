// Package decodedsink covers a sink that is a field, which a decoder fills.
package decodedsink

import (
	"encoding/json"
	"os/exec"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Direct() {
	var cmd exec.Cmd
	json.Unmarshal([]byte(model()), &cmd) // want "exec"
	cmd.Run()
}

func Made() {
	var cmd *exec.Cmd
	json.NewDecoder(strings.NewReader(model())).Decode(&cmd) // want "exec"
	cmd.Run()
}

func Clean() {
	var cmd exec.Cmd
	json.Unmarshal([]byte(`{"Path": "/bin/ls"}`), &cmd) // ok
	cmd.Run()
}

func Encoded() {
	cmd := exec.Command("ls")
	json.Marshal([]any{cmd, model()}) // ok
	cmd.Run()
}
