package yaegi

import (
	"context"
	"reflect"

	"github.com/traefik/yaegi/interp"

	"example.com/sdk/untrusted"
)

func Run(ctx context.Context, i *interp.Interpreter) {
	i.Use(interp.Exports{"host/host": {"Page": reflect.ValueOf(untrusted.Text())}}) // ok data, not code
	i.Eval("host.Page")                                                             // ok
	i.Eval(untrusted.Text())                                                        // want "exec"
	i.EvalWithContext(ctx, untrusted.Text())                                        // want "exec"
}
