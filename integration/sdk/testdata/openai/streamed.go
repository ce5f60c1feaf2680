package openai

import (
	"context"
	"encoding/json/jsontext"
	"os"

	"github.com/openai/openai-go/v4"
	"github.com/openai/openai-go/v4/responses"
)

type streamedPlan struct{}

func (*streamedPlan) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	token, _ := in.ReadToken()
	return os.Remove(token.String()) // want "file-write"
}

func StructuredByMethod(ctx context.Context, c openai.Client) {
	reply, _ := c.Responses.New(ctx, responses.ResponseNewParams{})
	reply.DecodeStructuredOutput(new(streamedPlan))
}
