package moby

import (
	"context"

	"github.com/moby/moby/api/types/container"
	"github.com/moby/moby/client"

	"example.com/sdk/untrusted"
)

func Exec(ctx context.Context, c *client.Client) {
	c.ExecCreate(ctx, "box", client.ExecCreateOptions{Cmd: []string{"sh", "-c", untrusted.Text()}})       // want "exec"
	c.ExecCreate(ctx, "box", client.ExecCreateOptions{Cmd: []string{"ls"}, DetachKeys: untrusted.Text()}) // ok runs nothing of it
}

func Stop(ctx context.Context, c *client.Client) {
	c.ContainerStop(ctx, untrusted.Text(), client.ContainerStopOptions{}) // want "http-path"
}

func Pull(ctx context.Context, c *client.Client) {
	c.ImagePull(ctx, untrusted.Text(), client.ImagePullOptions{})                       // want "http-url"
	c.ImagePull(ctx, "example.com/tools/"+untrusted.Text(), client.ImagePullOptions{})  // want "http-path"
	c.ImagePull(ctx, "alpine", client.ImagePullOptions{RegistryAuth: untrusted.Text()}) // ok a fixed registry
}

func Input(ctx context.Context, c *client.Client) {
	attached, _ := c.ExecAttach(ctx, "id", client.ExecAttachOptions{})
	attached.Conn.Write([]byte("ls\n"))           // ok a constant
	attached.Conn.Write([]byte(untrusted.Text())) // want "exec"
}

func Copy(ctx context.Context, c *client.Client) {
	c.CopyToContainer(ctx, "box", client.CopyToContainerOptions{DestinationPath: untrusted.Text()}) // want "file-write"
	c.CopyFromContainer(ctx, "box", client.CopyFromContainerOptions{SourcePath: untrusted.Text()})  // want "file-read"
	c.ContainerStatPath(ctx, "box", client.ContainerStatPathOptions{Path: untrusted.Text()})        // ok only a look
}

func Health(config *container.Config) {
	config.Healthcheck = &container.HealthConfig{Test: []string{"CMD", "true"}} // ok constants
	config.Healthcheck.Test = []string{"CMD-SHELL", untrusted.Text()}           // want "exec"
}

func Objects(ctx context.Context, c *client.Client) {
	c.VolumeRemove(ctx, untrusted.Text(), client.VolumeRemoveOptions{}) // want "http-path"
	made, _ := c.NetworkCreate(ctx, untrusted.Text(), client.NetworkCreateOptions{})
	c.NetworkRemove(ctx, made.ID, client.NetworkRemoveOptions{}) // ok the daemon's own ID
}
