package docker

import (
	"context"
	"strconv"
	"strings"

	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/api/types/image"
	"github.com/docker/docker/api/types/network"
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

func Copy(ctx context.Context, c *client.Client) {
	c.CopyToContainer(ctx, "box", untrusted.Text(), nil, container.CopyToContainerOptions{})                        // want "file-write"
	c.CopyFromContainer(ctx, "box", untrusted.Text())                                                               // want "file-read"
	c.CopyToContainer(ctx, "box", "/data", strings.NewReader(untrusted.Text()), container.CopyToContainerOptions{}) // ok only data
	c.ContainerStatPath(ctx, "box", untrusted.Text())                                                               // ok only a look
}

func Health(config *container.Config) {
	config.Healthcheck = &container.HealthConfig{Test: []string{"CMD-SHELL", untrusted.Text()}} // want "exec"
}

func FixedHealth(config *container.Config) {
	retries, _ := strconv.Atoi(untrusted.Text())
	config.Healthcheck = &container.HealthConfig{Test: []string{"CMD", "true"}, Retries: retries} // ok runs nothing of it
}

func Objects(ctx context.Context, c client.APIClient) {
	c.VolumeRemove(ctx, untrusted.Text(), true)                 // want "http-path"
	c.ImageRemove(ctx, untrusted.Text(), image.RemoveOptions{}) // want "http-path"
	c.NetworkRemove(ctx, untrusted.Text())                      // want "http-path"
	made, _ := c.NetworkCreate(ctx, untrusted.Text(), network.CreateOptions{})
	c.NetworkRemove(ctx, made.ID) // ok the daemon's own ID
}
