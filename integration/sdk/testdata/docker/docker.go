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

func Input(ctx context.Context, c *client.Client) {
	made, _ := c.ContainerExecCreate(ctx, "box", container.ExecOptions{Cmd: []string{"sh"}, AttachStdin: true})
	attached, _ := c.ContainerExecAttach(ctx, made.ID, container.ExecAttachOptions{})
	attached.Conn.Write([]byte("ls\n"))           // ok a constant
	attached.Conn.Write([]byte(untrusted.Text())) // want "exec"
}

func NamedInput(ctx context.Context, c *client.Client) {
	attached, _ := c.ContainerAttach(ctx, "box", container.AttachOptions{Stdin: true})
	attached.Conn.Write([]byte(untrusted.Text())) // want "exec"
}
