package goframe

import (
	"context"
	"os"

	"github.com/gogf/gf/v2/database/gdb"
	"github.com/gogf/gf/v2/net/gclient"
	_ "github.com/gogf/gf/v2/net/ghttp"
	_ "github.com/gogf/gf/v2/os/gcfg"
	"github.com/gogf/gf/v2/os/gfile"
	"github.com/gogf/gf/v2/os/gproc"

	"example.com/sdk/untrusted"
)

func Effects(ctx context.Context, c *gclient.Client) {
	os.Remove(c.GetContent(ctx, "https://example.com/")) // want "file-write"
	gproc.ShellRun(ctx, untrusted.Text())                // want "exec"
	gfile.GetContents(untrusted.Text())                  // want "file-read"
}

func Query(db gdb.DB) {
	db.Model("notes").Where(untrusted.Text())                          // want "sql"
	db.Model("notes").Where("title = ?", untrusted.Text())             // ok bound
	db.Model("notes").Where(map[string]any{"title": untrusted.Text()}) // ok bound
}
