// Package einoloader runs a graph in a program that makes no URL loader.
package einoloader

import (
	"context"

	"github.com/cloudwego/eino/components/document"
	"github.com/cloudwego/eino/compose"

	"example.com/sdk/untrusted"
)

func Index(ctx context.Context, graph compose.Runnable[any, []string]) {
	graph.Invoke(ctx, document.Source{URI: untrusted.Text()}) // want "file-read"
}
