package urfavecli

import (
	"os"
	"os/exec"

	"github.com/urfave/cli/v2"
)

func App() {
	var manifest string
	app := &cli.App{
		Flags: []cli.Flag{&cli.StringFlag{Name: "manifest", Destination: &manifest}},
		Action: func(c *cli.Context) error {
			os.Remove(c.Args().Get(1)) // ok the operator's word
			a, _ := os.ReadFile(manifest)
			exec.Command(string(a)).Run() // want "exec" // medium
			b, _ := os.ReadFile(c.Path("tools"))
			return exec.Command(string(b)).Run() // want "exec" // medium
		},
	}
	app.Run(os.Args)
}
