// Package decode reads the rule language from YAML.
//
// The grammar is a tree of [Value]s. Each one both reads a YAML node into a
// variable and describes itself as a JSON Schema, so that what editors are told
// and what is accepted come from one table.
package decode

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/taintvet/taintvet/internal/model"
)

// An Error is a mistake at a place in a file. Line and Column may be zero.
type Error struct {
	model.Origin
	Err error
}

func (e *Error) Error() string {
	place := e.File
	for _, n := range []int{e.Line, e.Column} {
		if n > 0 {
			place += ":" + strconv.Itoa(n)
		}
	}
	return place + ": " + e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }

// at places err at the node, unless it has a place already.
func at(n *yaml.Node, err error) error {
	if _, placed := errors.AsType[*Error](err); placed || err == nil {
		return err
	}
	return &Error{model.Origin{Line: n.Line, Column: n.Column}, err}
}

// Document reads a file that holds one YAML or JSON document, or none.
func Document(file string, data []byte, root Value) error {
	err := document(data, root)
	if placed, ok := errors.AsType[*Error](err); ok {
		placed.File = file
	}
	return err
}

func document(data []byte, root Value) error {
	stream := yaml.NewDecoder(bytes.NewReader(data))
	for seen := false; ; {
		var doc yaml.Node
		if err := stream.Decode(&doc); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return syntaxError(err)
		}
		if len(doc.Content) == 0 || isNull(doc.Content[0]) {
			continue
		}
		if seen {
			return at(&doc, errors.New("a second YAML document starts here; remove the --- and merge the two"))
		}
		seen = true
		if err := root.from(doc.Content[0]); err != nil {
			return err
		}
	}
}

func syntaxError(err error) error {
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	advice := "indent and separate with plain spaces (no tabs or no-break spaces), and put quotes around text that holds any of {}[],*@ or a colon"
	if strings.Contains(parts[2], "UTF-") || strings.Contains(parts[2], "control characters") {
		advice = "save the file as UTF-8 text"
	}
	return &Error{model.Origin{Line: line}, fmt.Errorf("not valid YAML: %s; %s", parts[2], advice)}
}
