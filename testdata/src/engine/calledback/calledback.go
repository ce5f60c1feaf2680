// Package calledback covers libraries that call the program back.
package calledback

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"text/template"
)

//taintvet:source external
func source() string { return "" }

type decoder struct{ to func(string) }

func (d *decoder) UnmarshalJSON(raw []byte) error { d.to(string(raw)); return nil }

func Unmarshaler() {
	json.Unmarshal([]byte(source()), &decoder{func(s string) {
		os.Remove(s) // want "file-write"
	}})
}

func TemplateFunc() {
	f := func(s string) string {
		os.Remove(s) // want "file-write"
		return source()
	}
	var b strings.Builder
	template.Must(template.New("").Funcs(template.FuncMap{"f": f}).Parse("{{f .}}")).Execute(&b, source())
}

func TemplateFuncResult() {
	var b strings.Builder
	template.Must(template.New("").Funcs(template.FuncMap{"f": func() string { return source() }}).Parse("{{f}}")).Execute(&b, nil)
	os.Remove(b.String()) // want "file-write"
}

func Cause() {
	ctx, cancel := context.WithCancelCause(context.Background())
	cancel(errors.New(source()))
	os.Remove(context.Cause(ctx).Error()) // want "file-write"
}
