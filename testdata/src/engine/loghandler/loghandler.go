// Package loghandler covers a slog handler of the program's own.
package loghandler

import (
	"context"
	"log/slog"
	"os"
)

//taintvet:source llm
func source() string { return "" }

type quiet struct{ slog.Handler }

type files struct {
	quiet
	dir string
}

func (f files) Handle(_ context.Context, r slog.Record) error {
	os.Remove(f.dir)
	r.Attrs(func(a slog.Attr) bool {
		os.Remove(a.Value.String()) // want "file-write"
		return true
	})
	return os.Remove(r.Message) // want "file-write"
}

type unused struct{ quiet }

func (unused) Handle(_ context.Context, r slog.Record) error { return os.Remove(r.Message) }

type standard struct{ quiet }

func (*standard) Handle(_ context.Context, r slog.Record) error {
	return os.Remove(r.Message) // want "file-write"
}

func Log() {
	slog.New(files{dir: "logs"}).With("a", 1).Info(source(), "tool", source())
	slog.New(unused{}).Info("started")
	slog.SetDefault(slog.New(&standard{}))
	slog.Warn(source())
}
