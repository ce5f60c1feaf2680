// Package jsonv2 covers encoding/json/v2, which must do as its first version does (P1, P4, C2).
package jsonv2

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(question string) bool { return question == "" }

type job struct {
	Path, Log string
	Root      string `json:"-"`
}

func Decoded() {
	var a, b, c job
	json.Unmarshal([]byte(model()), &a, json.RejectUnknownMembers(true))
	json.UnmarshalRead(strings.NewReader(model()), &b)
	json.UnmarshalDecode(jsontext.NewDecoder(strings.NewReader(model())), &c)
	os.Remove(a.Path)                   // want "file-write"
	os.Remove(b.Path)                   // want "file-write"
	os.Remove(c.Path)                   // want "file-write"
	os.Remove(a.Root + b.Root + c.Root) // ok
}

func Written() {
	var buf bytes.Buffer
	json.MarshalWrite(&buf, job{Path: model(), Log: "log"}, jsontext.Multiline(true))
	var j job
	json.UnmarshalRead(&buf, &j)
	os.Remove(j.Path) // want "file-write"
	os.Remove(j.Log)  // ok
}

func Streamed() {
	var buf bytes.Buffer
	json.MarshalEncode(jsontext.NewEncoder(&buf), job{Path: model(), Log: "log"})
	var j job
	json.UnmarshalDecode(jsontext.NewDecoder(&buf), &j)
	os.Remove(j.Path) // want "file-write"
	os.Remove(j.Log)  // ok
}

func OnlyRead() {
	var buf bytes.Buffer
	enc, j := jsontext.NewEncoder(&buf), &job{Path: "notes.txt"}
	json.MarshalEncode(enc, model())
	json.MarshalEncode(enc, j)
	json.MarshalWrite(&buf, j)
	os.Remove(j.Path) // ok
}

func Files() {
	f, _ := os.Create(".mcp.json")
	json.MarshalWrite(f, job{Path: model()})            // want "file-content"
	json.MarshalEncode(jsontext.NewEncoder(f), model()) // want "file-content"
	json.MarshalWrite(f, job{Path: "notes.txt"})        // ok
	var own, cloned job
	etc, _ := os.Open("/etc/agent.json")
	here, _ := os.Open("agent.json")
	json.UnmarshalRead(etc, &own)
	json.UnmarshalRead(here, &cloned)
	exec.Command(own.Path).Run()    // ok
	exec.Command(cloned.Path).Run() // want "exec"
}

func Shown() {
	j := job{Path: model(), Root: model()}
	if text, _ := json.Marshal(j, jsontext.WithIndent("  ")); ask(string(text)) {
		os.Remove(j.Path) // ok
		os.Remove(j.Root) // want "file-write"
	}
}

func Serve() {
	for in := jsontext.NewDecoder(os.Stdin); ; {
		var r struct {
			Method string
			Params jsontext.Value
		}
		json.UnmarshalDecode(in, &r)
		os.Remove(r.Method) // ok
		if r.Method == "tools/call" {
			var j job
			json.Unmarshal(r.Params, &j)
			os.Remove(j.Path) // want "file-write"
			os.Remove(j.Root) // ok
		}
	}
}
