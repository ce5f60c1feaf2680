package delve

import (
	"net"
	"os"
	"strconv"

	"github.com/go-delve/delve/pkg/gobuild"
	"github.com/go-delve/delve/pkg/proc"
	_ "github.com/go-delve/delve/pkg/proc/core"
	"github.com/go-delve/delve/pkg/proc/gdbserial"
	"github.com/go-delve/delve/pkg/proc/native"
	_ "github.com/go-delve/delve/pkg/terminal"
	"github.com/go-delve/delve/service"
	"github.com/go-delve/delve/service/api"
	_ "github.com/go-delve/delve/service/dap"
	"github.com/go-delve/delve/service/debugger"
	"github.com/go-delve/delve/service/rpc2"
	"github.com/go-delve/delve/service/rpccommon"

	"example.com/sdk/untrusted"
)

func Serve() {
	pid, _ := strconv.Atoi(untrusted.Text())
	listener, _ := net.Listen("tcp", untrusted.Text())
	rpccommon.NewServer(&service.Config{
		Listener:    listener,                   // want "http-url"
		ProcessArgs: []string{untrusted.Text()}, // want "exec"
		Debugger: debugger.Config{
			AttachPid:  pid,                                         // want "exec"
			WorkingDir: untrusted.Text(),                            // want "exec"
			CoreFile:   untrusted.Text(),                            // want "file-read"
			Stdout:     proc.OutputRedirect{Path: untrusted.Text()}, // want "file-write"
		},
	}).Run()
}

func ServeWithArgument() {
	rpccommon.NewServer(&service.Config{ProcessArgs: []string{"./app", untrusted.Text()}}) // want "exec"
}

func ServeFixed() {
	rpccommon.NewServer(&service.Config{ProcessArgs: []string{"./app"}}).Run() // ok another server
}

func Launch(out proc.OutputRedirect) {
	native.Launch([]string{untrusted.Text()}, "", 0, nil, "", "", out, out)              // want "exec"
	native.Launch([]string{"./app"}, "", 0, nil, "", untrusted.Text(), out, out)         // want "file-read"
	gdbserial.LLDBLaunch([]string{"./app"}, "", 0, nil, "", [3]string{untrusted.Text()}) // want "file-write"
}

func Build() {
	binary := gobuild.DefaultDebugBinaryPath("debug")
	gobuild.GoBuild(binary, []string{untrusted.Text()}, "")      // want "exec"
	gobuild.GoTestBuild(binary, []string{"."}, untrusted.Text()) // want "exec"
	gobuild.GoBuild(untrusted.Text(), []string{"."}, "")         // want "file-write"
	gobuild.Remove(untrusted.Text())                             // want "file-write"
	gobuild.Remove(binary)                                       // ok a temporary name
}

func Drive() {
	rpc2.NewClient(untrusted.Text()) // want "http-url"
	c := rpc2.NewClient("localhost:4040")
	c.ClearBreakpointByName(untrusted.Text())                                      // ok only a name
	c.EvalVariable(api.EvalScope{}, untrusted.Text(), api.LoadConfig{})            // ok calls nothing
	c.Call(1, untrusted.Text(), false)                                             // want "exec"
	c.CoreDumpStart(untrusted.Text())                                              // want "file-write"
	c.RestartFrom(false, "", true, []string{untrusted.Text()}, [3]string{}, false) // want "exec"
	c.Restart(true)                                                                // ok nothing new
}

func Inspect(c service.Client) {
	v, _ := c.EvalVariable(api.EvalScope{}, "name", api.LoadConfig{})
	os.Remove(v.Value) // want "file-write"
}
