package kubernetes

import (
	"bytes"
	"context"
	"os"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	_ "k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/remotecommand"
	_ "k8s.io/client-go/util/retry"

	"example.com/sdk/untrusted"
)

func Exec(req *rest.Request) {
	req.VersionedParams(&corev1.PodExecOptions{
		Container: untrusted.Text(),                       // ok runs nothing of it
		Command:   []string{"sh", "-c", untrusted.Text()}, // want "exec"
	}, nil)
}

func Output(ctx context.Context, e remotecommand.Executor) {
	var out bytes.Buffer
	e.StreamWithContext(ctx, remotecommand.StreamOptions{Stdout: &out})
	os.Remove(out.String()) // want "file-write"
}

func Cluster() *rest.Config {
	return &rest.Config{Host: untrusted.Text()} // want "http-url"
}
