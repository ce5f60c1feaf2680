package rod

import (
	"os"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"example.com/sdk/untrusted"
)

func Browse(page *rod.Page) {
	os.Remove(page.MustElement("h1").MustText()) // want "file-write"
	page.MustNavigate(untrusted.Text())          // want "http-url"
	page.MustEval("s => s", untrusted.Text())    // ok an argument of the script
}

func Launch() {
	l := launcher.New().Set("user-agent", untrusted.Text())         // want "exec"
	l.Proxy(untrusted.Text())                                       // want "http-url"
	l.UserDataDir(untrusted.Text())                                 // want "file-write"
	rod.New().ControlURL(l.MustLaunch())                            // ok the local browser
	rod.New().ControlURL(launcher.MustResolveURL(untrusted.Text())) // want "http-url"
}
