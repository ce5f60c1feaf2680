package docker

import (
	"context"

	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/client"

	"example.com/sdk/untrusted"
)

func Exec(ctx context.Context, c *client.Client) {
	c.ContainerExecCreate(ctx, "box", container.ExecOptions{Cmd: []string{"sh", "-c", untrusted.Text()}})     // want "exec"
	c.ContainerCreate(ctx, &container.Config{Image: "alpine", Hostname: untrusted.Text()}, nil, nil, nil, "") // ok runs nothing of it
}
