// Package uuids covers the standard library's UUIDs (G2).
package uuids

import (
	"encoding/json"
	"net/http"
	"os"
	"uuid"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:sink side-effect
func drop(record string) {}

func Parsed() {
	text := model()
	id, err := uuid.Parse(text)
	if err != nil {
		return
	}
	os.Remove(id.String())                      // ok
	http.Get("https://api.test/" + id.String()) // ok
	drop(id.String())                           // want "side-effect"
	os.Remove(string(id[:]))                    // want "file-write"
	os.Remove(text)                             // want "file-write"
	drop(uuid.New().String())                   // ok
}

func Decoded() {
	var call struct{ ID uuid.UUID }
	json.Unmarshal([]byte(model()), &call)
	os.Remove(call.ID.String()) // ok
	var id uuid.UUID
	id.UnmarshalText([]byte(model()))
	drop(id.String()) // want "side-effect"
}
