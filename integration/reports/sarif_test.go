package reports_test

import (
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

func TestSARIFFitsTheSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile("testdata/sarif-schema-2.1.0.json")
	must(t, err)
	validate := func(log string) error {
		document, err := jsonschema.UnmarshalJSON(strings.NewReader(log))
		must(t, err)
		return schema.Validate(document)
	}

	dir := agent(t)
	clean := run(t, dir, 0, taintvet, "-format", "sarif", "./llm")
	blocking := run(t, dir, 3, taintvet, "-format", "sarif")
	run(t, dir, 0, taintvet, "baseline")
	suppressed := run(t, dir, 0, taintvet, "-format", "sarif")
	for want, log := range map[string]string{
		`"results": []`:                clean,
		`"threadFlows"`:                blocking,
		`"uri": "tools/web%20page.go"`: blocking,
		`"kind": "external"`:           suppressed,
	} {
		must(t, validate(log))
		if !strings.Contains(log, want) {
			t.Errorf("no %s in\n%s", want, log)
		}
	}
	if validate(strings.Replace(blocking, `"level": "error"`, `"level": "fatal"`, 1)) == nil {
		t.Error("the schema takes a level that does not exist")
	}
}
