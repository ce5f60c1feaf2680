package docker

import (
	"context"

	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/api/types/image"
	"github.com/docker/docker/client"

	"example.com/sdk/untrusted"
)

func Exec(ctx context.Context, c *client.Client) {
	c.ContainerExecCreate(ctx, "box", container.ExecOptions{Cmd: []string{"sh", "-c", untrusted.Text()}})     // want "exec"
	c.ContainerCreate(ctx, &container.Config{Image: "alpine", Hostname: untrusted.Text()}, nil, nil, nil, "") // ok runs nothing of it
}

func Stop(ctx context.Context, c *client.Client) {
	c.ContainerStop(ctx, untrusted.Text(), container.StopOptions{}) // want "http-path"
	made, _ := c.ContainerCreate(ctx, &container.Config{Hostname: untrusted.Text()}, nil, nil, nil, "")
	c.ContainerStop(ctx, made.ID, container.StopOptions{}) // ok the daemon's own ID
}

func Pull(ctx context.Context, c client.APIClient) {
	c.ImagePull(ctx, untrusted.Text(), image.PullOptions{})                       // want "http-url"
	c.ImagePull(ctx, "example.com/tools/"+untrusted.Text(), image.PullOptions{})  // want "http-path"
	c.ImagePull(ctx, "alpine", image.PullOptions{RegistryAuth: untrusted.Text()}) // ok a fixed registry
}
