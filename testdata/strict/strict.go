// Package strict covers the standard library's sources and sinks that only the strict profile has.
package strict

import (
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"os"
	"os/exec"
	"strconv"
)

//taintvet:source llm
func model() string { return "" }

func Logs(logger *log.Logger) {
	log.Output(1, model())               // want "log"
	logger.Output(1, model())            // want "log"
	logger.Output(1, "started")          // ok
	logger.SetPrefix(model())            // want "log"
	slog.Default().WithGroup(model())    // want "log"
	fmt.Fprint(log.Writer(), model())    // want "log"
	fmt.Fprint(logger.Writer(), "ready") // ok
	fmt.Fprint(os.Stderr, model())       // ok
}

func Failure() {
	_, err := exec.Command("make").Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		os.Remove(string(exit.Stderr))           // want "file-write"
		os.Remove(strconv.Itoa(exit.ExitCode())) // ok
	}
}

func Proxy() http.Handler {
	return &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		os.Remove(r.In.URL.Path) // want "file-write"
	}}
}
