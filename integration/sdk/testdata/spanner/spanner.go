package spanner

import (
	"cloud.google.com/go/spanner"

	"example.com/sdk/untrusted"
)

func Statements() []spanner.Statement {
	return []spanner.Statement{
		spanner.NewStatement(untrusted.Text()),                                  // want "sql"
		{SQL: untrusted.Text()},                                                 // want "sql"
		{SQL: "SELECT @name", Params: map[string]any{"name": untrusted.Text()}}, // ok bound
	}
}
