package main

import (
	"testing"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/marks"
)

func TestStrictCorpus(t *testing.T) {
	marks.Check(t, "../../testdata/strict", config.Overrides{Profile: "strict"}, ".")
}
