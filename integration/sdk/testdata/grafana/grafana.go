package grafana

import (
	"context"
	"os"

	oncall "github.com/grafana/amixr-api-go-client"
	"github.com/grafana/grafana-openapi-client-go/client"
	"github.com/grafana/incident-go"

	"example.com/sdk/untrusted"
)

func Dashboards(c *client.GrafanaHTTPAPI) {
	folder, _ := c.Folders.GetFolderByUID(untrusted.Text())                              // ok escaped
	os.Remove(folder.Payload.Title)                                                      // want "file-write"
	client.NewHTTPClientWithConfig(nil, &client.TransportConfig{Host: untrusted.Text()}) // want "http-url"
}

func Incidents(ctx context.Context, s *incident.IncidentsService) {
	reply, _ := s.GetIncident(ctx, incident.GetIncidentRequest{IncidentID: untrusted.Text()}) // ok the body
	os.Remove(reply.Incident.Title)                                                           // want "file-write"
}

func OnCall(c *oncall.Client) {
	c.Schedules.ListSchedules(&oncall.ListScheduleOptions{Name: untrusted.Text()}) // ok the query is encoded
	schedule, _, _ := c.Schedules.GetSchedule(untrusted.Text(), nil)               // want "http-path"
	os.Remove(schedule.Name)                                                       // want "file-write"
}
