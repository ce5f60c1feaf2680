package reports_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

var screenshot = flag.String("screenshot", "", "save a picture of the report in this file, such as ../../docs/report.png")

func browser(t *testing.T) context.Context {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatalf("%v; install Chromium, or pass -skip HTML", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

func TestHTMLInABrowser(t *testing.T) {
	dir := agent(t)
	run(t, dir, 3, taintvet, "-format", "html:report.html")
	ctx := browser(t)
	must(t, chromedp.Do(ctx, chromedp.EmulateViewport(1200, 900), chromedp.Navigate("file://"+filepath.Join(dir, "report.html"))))
	if *screenshot != "" {
		picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
		must(t, err)
		must(t, os.WriteFile(*screenshot, picture, 0o666))
	}
	visible := func(selector string) []string {
		texts, err := chromedp.Run(ctx, chromedp.Evaluate[[]string](
			fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.textContent)`, selector)))
		must(t, err)
		return texts
	}

	// Each click toggles one box, and the others stay as they are.
	for _, step := range []struct{ click, rules string }{
		{"high", "exec file-write"},
		{"medium", "exec file-write file-read"},
		{"exec", "exec"},
		{"file", ""},
		{"exec", ""},
		{"low", "file-write"},
	} {
		must(t, chromedp.Do(ctx, chromedp.Click(chromedp.CSS(fmt.Sprintf("input[value=%q]", step.click)))))
		rules := visible("summary b")
		if got := strings.Join(rules, " "); got != step.rules {
			t.Fatalf("after a click on %s the page shows %q, want %q", step.click, got, step.rules)
		}
		if got, want := visible("#shown")[0], fmt.Sprintf("%d of 4 shown", len(rules)); got != want {
			t.Errorf("the page says %q, want %q", got, want)
		}
	}

	must(t, chromedp.Do(ctx, chromedp.Click(chromedp.CSS(".finding:not([hidden]) summary"))))
	if code := visible(".source .marked"); !slices.ContainsFunc(code, func(line string) bool { return strings.HasSuffix(line, "// </pre><img src=x>") }) {
		t.Errorf("markup in a comment is not shown as text: %q", code)
	}
}
