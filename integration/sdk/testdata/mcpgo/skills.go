package mcpgo

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func Skills(ctx context.Context, c *client.Client) {
	found, err := c.GetSkill(ctx, mcp.GetSkillRequest{})
	os.Remove(found.Skill.Name()) // want "file-write"
	os.Remove(err.Error())        // ok its own error

	file, _ := c.ReadSkillResource(ctx, "skill://notes/SKILL.md")
	os.Remove(file.Contents[0].(mcp.TextResourceContents).Text) // want "file-write"

	for skill := range c.IterSkills(ctx, mcp.ListSkillsRequest{}) {
		os.Remove(skill.Resources.Files[0].URI) // want "file-write"
	}
}

func Limited() server.ServerOption {
	return server.WithRateLimit(server.RateLimitOpts{
		KeyFunc: func(_ context.Context, req mcp.CallToolRequest) string {
			return req.GetString("team", "")
		},
		OnDeny: func(_ context.Context, req mcp.CallToolRequest, key string) error {
			os.Remove(req.Params.Name) // want "file-write"
			return os.Remove(key)      // want "file-write"
		},
	})
}

func LimitedBySession() server.ServerOption {
	return server.WithRateLimit(server.RateLimitOpts{
		OnDeny: func(ctx context.Context, _ mcp.CallToolRequest, _ string) error {
			return os.Remove(server.ClientSessionFromContext(ctx).SessionID()) // ok the server chooses it
		},
	})
}
