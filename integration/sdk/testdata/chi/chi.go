package chi

import (
	"context"
	"io"
	"os"

	"github.com/go-chi/chi/v5"
)

func Serve(ctx context.Context, w io.Writer) {
	name := chi.URLParamFromCtx(ctx, "name")
	os.Remove(name)                                 // want "file-write"
	os.Remove(chi.RouteContext(ctx).RoutePattern()) // ok the program's own pattern
}
