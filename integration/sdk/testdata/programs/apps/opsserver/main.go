// Opsserver is an MCP server for an operations team.
package main

import (
	"context"
	"database/sql"
	"flag"
	"log"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/sdk/programs/apps/opsserver/backend"
	"example.com/sdk/programs/apps/opsserver/handlers"
)

func main() {
	namespace := flag.String("namespace", "default", "cluster namespace")
	runbooks := flag.String("runbooks", "runbooks", "directory of runbooks")
	flag.Parse()
	db, err := sql.Open("postgres", os.Getenv("DATABASE_URL"))
	if err != nil {
		log.Fatal(err)
	}
	tools := &handlers.Tools{
		Cluster:   backend.Cluster{Namespace: *namespace},
		Incidents: backend.Incidents{DB: db},
		Metrics:   backend.Metrics{Base: os.Getenv("METRICS_URL"), Token: os.Getenv("METRICS_TOKEN")},
		Runbooks:  *runbooks,
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "ops"}, nil)
	tools.Register(server)
	log.Fatal(server.Run(context.Background(), &mcp.StdioTransport{}))
}
