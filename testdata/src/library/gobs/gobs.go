// Package gobs covers the interface values that gob gives their types back.
package gobs

import (
	"encoding/gob"
	"encoding/json"
	"io"
	"os"
	"strings"
)

//taintvet:source llm
func model() io.Reader { return nil }

type envelope struct{ Body any }

type batch struct{ Paths []string }

type step struct{ Next *struct{ Path string } }

func List() {
	var e envelope
	gob.NewDecoder(model()).Decode(&e)
	os.Remove(e.Body.(batch).Paths[0]) // want "file-write"
}

func Pointer() {
	var body any
	gob.NewDecoder(model()).Decode(&body)
	os.Remove(body.(*step).Next.Path) // want "file-write"
}

func Clean() {
	var e envelope
	gob.NewDecoder(strings.NewReader("")).Decode(&e)
	os.Remove(e.Body.(batch).Paths[0]) // ok
}

// JSON makes only maps, lists and plain values there.
func JSON() {
	var e envelope
	json.NewDecoder(model()).Decode(&e)
	os.Remove(e.Body.(batch).Paths[0]) // ok
}
