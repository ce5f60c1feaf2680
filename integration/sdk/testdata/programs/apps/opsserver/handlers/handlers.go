// Package handlers registers the server's tools.
package handlers

import (
	"context"
	"errors"
	"fmt"
	"net/smtp"
	"os"

	securejoin "github.com/cyphar/filepath-securejoin"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/sdk/programs/apps/opsserver/backend"
	"example.com/sdk/programs/apps/opsserver/validate"
)

// Tools holds what the handlers need.
type Tools struct {
	Cluster   backend.Cluster
	Incidents backend.Incidents
	Metrics   backend.Metrics
	Runbooks  string
}

type (
	nameInput     struct{ Name string }
	incidentInput struct {
		Service, Order string
		Days           int
	}
	metricsInput struct{ Expr, Tenant string }
	runbookInput struct{ Name, Text string }
	mailInput    struct{ To, Text string }
)

// S1: add registers a handler through a generic adapter.
func add[In any](s *mcp.Server, name string, run func(context.Context, In) ([]byte, error)) {
	mcp.AddTool(s, &mcp.Tool{Name: name}, func(ctx context.Context, _ *mcp.CallToolRequest, in In) (*mcp.CallToolResult, any, error) {
		out, err := run(ctx, in)
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: string(out)}}}, nil, err
	})
}

// Register adds every tool to the server.
func (t *Tools) Register(s *mcp.Server) {
	add(s, "logs", t.logs)
	add(s, "pods", t.pods)
	add(s, "incidents", t.incidents)
	add(s, "metrics", func(ctx context.Context, in metricsInput) ([]byte, error) {
		return t.Metrics.Query(ctx, in.Expr, in.Tenant)
	})
	add(s, "dashboard", func(_ context.Context, in nameInput) ([]byte, error) {
		return t.Metrics.Dashboard(in.Name)
	})
	add(s, "read_runbook", t.readRunbook)
	add(s, "save_runbook", t.saveRunbook)
	add(s, "page", page)
	mcp.AddTool(s, &mcp.Tool{Name: "mail"}, mail)
}

func (t *Tools) logs(ctx context.Context, in nameInput) ([]byte, error) {
	if err := validate.Pod(in.Name); err != nil {
		return nil, err
	}
	return t.Cluster.Logs(ctx, in.Name)
}

func (t *Tools) pods(ctx context.Context, in nameInput) ([]byte, error) {
	if err := validate.Selector(in.Name); err != nil {
		return nil, err
	}
	return t.Cluster.Pods(ctx, in.Name)
}

func (t *Tools) incidents(ctx context.Context, in incidentInput) ([]byte, error) {
	n, err := t.Incidents.Count(ctx, in.Service, in.Days)
	if err != nil {
		return nil, err
	}
	title, err := t.Incidents.Latest(ctx, in.Service, in.Order)
	return fmt.Appendf(nil, "%d incidents, latest: %s", n, title), err
}

// G5: the path passes a check that does not count.
func (t *Tools) readRunbook(_ context.Context, in nameInput) ([]byte, error) {
	full, err := validate.Within(t.Runbooks, in.Name)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(full) // want "file-read"
}

// G4: the path is joined securely.
func (t *Tools) saveRunbook(_ context.Context, in runbookInput) ([]byte, error) {
	full, err := securejoin.SecureJoin(t.Runbooks, in.Name+".md")
	if err != nil {
		return nil, err
	}
	return nil, os.WriteFile(full, []byte(in.Text), 0o644) // ok joined under a clean root
}

// K6: the recipient is fixed, but the text is the model's and nobody is asked.
func page(_ context.Context, in mailInput) ([]byte, error) {
	return nil, smtp.SendMail("mail.example.com:25", nil, "ops@example.com", []string{"oncall@example.com"}, []byte(in.Text)) // want "side-effect"
}

// C5: the recipient and the text are shown through elicitation.
func mail(ctx context.Context, req *mcp.CallToolRequest, in mailInput) (*mcp.CallToolResult, any, error) {
	res, err := req.Session.Elicit(ctx, &mcp.ElicitParams{Message: fmt.Sprintf("Send to %s?\n%s", in.To, in.Text)})
	if err != nil {
		return nil, nil, err
	}
	if res.Action != "accept" {
		return nil, nil, errors.New("declined")
	}
	return nil, nil, smtp.SendMail("mail.example.com:25", nil, "ops@example.com", []string{in.To}, []byte(in.Text)) // ok shown and accepted
}
