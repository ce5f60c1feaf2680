package ses

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/sesv2"
	"github.com/aws/aws-sdk-go-v2/service/sesv2/types"

	"example.com/sdk/untrusted"
)

func Send(ctx context.Context, c *sesv2.Client) {
	c.SendEmail(ctx, &sesv2.SendEmailInput{Destination: &types.Destination{ToAddresses: []string{untrusted.Text()}}})  // want "side-effect"
	c.SendEmail(ctx, &sesv2.SendEmailInput{Destination: &types.Destination{ToAddresses: []string{"ops@example.com"}}}) // ok a constant message
}
