package urfavecli

import (
	"context"
	"os"
	"os/exec"
	"strings"

	"github.com/urfave/cli/v3"

	"example.com/sdk/untrusted"
)

func Operators(ctx context.Context) {
	var manifest string
	serve := &cli.Command{
		Flags: []cli.Flag{&cli.StringFlag{Name: "manifest", Destination: &manifest}},
		Action: func(_ context.Context, cmd *cli.Command) error {
			os.Remove(manifest)          // ok the operator's word
			os.Remove(cmd.String("out")) // ok the operator's word
			a, _ := os.ReadFile(manifest)
			exec.Command(string(a)).Run() // want "exec" // medium
			b, _ := os.ReadFile(cmd.String("tools"))
			exec.Command(string(b)).Run() // want "exec" // medium
			c, _ := os.ReadFile(cmd.Args().First())
			exec.Command(string(c)).Run() // want "exec" // medium
			d, _ := os.ReadFile(cmd.String("project") + "/tools.json")
			return exec.Command(string(d)).Run() // want "exec" // high
		},
	}
	(&cli.Command{Commands: []*cli.Command{serve}}).Run(ctx, os.Args)
}

func Passed(ctx context.Context) {
	var path string
	cmd := &cli.Command{Flags: []cli.Flag{&cli.StringFlag{Name: "path", Destination: &path}}}
	cmd.Run(ctx, strings.Fields(untrusted.Text()))
	os.Remove(path) // want "file-write"
}
