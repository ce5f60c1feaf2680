// Package flagged covers variables that a flag sets (S3, K1).
package flagged

import (
	"flag"
	"io"
	"os"
	"os/exec"
)

//taintvet:source llm
func model() string { return "" }

type options struct{ program, config string }

func Program() {
	o := &options{}
	flag.StringVar(&o.program, "server", "", "")
	flag.Parse()
	in, _ := exec.Command(o.program).StdinPipe()
	io.WriteString(in, model()) // want "exec"
}

func File() {
	o := options{config: "/etc/app.conf"}
	flag.StringVar(&o.config, "config", "/etc/app.conf", "")
	flag.Parse()
	data, _ := os.ReadFile(o.config)
	exec.Command(string(data)).Run() // want "exec"
	exec.Command(o.config).Run()     // ok the flag itself is the operator's
}
