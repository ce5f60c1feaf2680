package bedrockagent

import (
	"context"
	"fmt"
	"os"

	"github.com/aws/aws-sdk-go-v2/service/bedrockagentruntime"
)

func Retrieve(ctx context.Context, c *bedrockagentruntime.Client) {
	found, _ := c.Retrieve(ctx, nil)
	os.Remove(*found.RetrievalResults[0].Content.Text)      // want "file-write"
	os.Remove(fmt.Sprint(*found.RetrievalResults[0].Score)) // ok metadata
}
