package viper

import (
	"net/http"
	"os"
	"os/exec"

	"github.com/spf13/viper"
)

func Load() {
	viper.AddConfigPath("/etc/agent")
	viper.AddConfigPath("$HOME/.agent")
	home, _ := os.UserHomeDir()
	viper.AddConfigPath(home)
	viper.SetConfigName(".agent")
	viper.AddConfigPath("$HOME")
	viper.AddConfigPath("$XDG_CONFIG_HOME/agent")
	viper.ReadInConfig()
	exec.Command(viper.GetString("editor")).Run() // ok the operator's own file
	viper.Set("pager", os.Args[1])
	exec.Command(viper.GetString("pager")).Run() // ok an argument
}

func Remember(page *http.Client) {
	reply, _ := page.Get("https://example.com/")
	viper.Set("shell", reply.Header.Get("X-Shell"))
	exec.Command(viper.GetString("shell")).Run() // want "exec"
}

func Theme() {
	v := viper.New()
	v.AddConfigPath(".") // This file does not reach the package's own viper, above.
	v.ReadInConfig()
	exec.Command(v.GetString("previewer")).Run() // want "exec"
}

func Saved(page *http.Client) {
	v := viper.New()
	v.AddConfigPath("/etc/tool")
	v.ReadInConfig()
	exec.Command(v.GetString("pager")).Run() // want "exec"
	reply, _ := page.Get("https://example.com/")
	os.WriteFile(v.ConfigFileUsed(), []byte(reply.Header.Get("X-Config")), 0o600) // want "file-content"
}

type cache struct{ Bucket, Server string }

func Stored(page *http.Client) {
	reply, _ := page.Get("https://example.com/")
	viper.Set("cache", cache{Bucket: reply.Header.Get("X-Bucket")})
	var c cache
	viper.UnmarshalKey("cache", &c)
	exec.Command(c.Bucket).Run() // want "exec"
	exec.Command(c.Server).Run() // ok another field
}
