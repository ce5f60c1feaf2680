package bedrock

import (
	"context"
	"os"

	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
)

func Tool(ctx context.Context, c *bedrockruntime.Client) {
	reply, _ := c.Converse(ctx, &bedrockruntime.ConverseInput{})
	use := reply.Output.(*types.ConverseOutputMemberMessage).Value.Content[0].(*types.ContentBlockMemberToolUse)
	var in struct{ Path string }
	use.Value.Input.UnmarshalSmithyDocument(&in)
	os.Remove(in.Path)                  // want "file-write"
	os.Remove(string(reply.StopReason)) // ok metadata
}

func Stream(ctx context.Context, c *bedrockruntime.Client) {
	reply, _ := c.InvokeModelWithResponseStream(ctx, nil)
	for event := range reply.GetStream().Events() {
		os.Remove(string(event.(*types.ResponseStreamMemberChunk).Value.Bytes)) // want "file-write"
	}
}
