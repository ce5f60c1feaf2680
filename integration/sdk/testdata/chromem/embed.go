package chromem

import (
	"github.com/philippgille/chromem-go"

	"example.com/sdk/untrusted"
)

func Embedders() {
	chromem.NewEmbeddingFuncOpenAICompat(untrusted.Text(), "key", "model", nil) // want "http-url"
	chromem.NewEmbeddingFuncMistral(untrusted.Text())                           // want "http-header"
	chromem.NewEmbeddingFuncOllama(untrusted.Text(), "")                        // ok a model's name
}
