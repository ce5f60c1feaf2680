package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// answerVet is a vettool that does nothing, and so shows what go vet itself costs.
// It reports whether the last argument has come from go vet.
func answerVet(last string) (asked bool, err error) {
	switch filepath.Base(last) {
	case "-flags":
		fmt.Println(`[{"Name": "json", "Bool": true}, {"Name": "tags"}]`)
	case "-V=full":
		fmt.Println("idle version devel buildID=idle")
	case "vet.cfg":
		return true, leaveFact(last)
	default:
		return false, nil
	}
	return true, nil
}

// leaveFact lets go vet cache a unit.
func leaveFact(file string) error {
	var unit struct{ VetxOutput string }
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &unit)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(unit.VetxOutput, nil, 0o666)
}
