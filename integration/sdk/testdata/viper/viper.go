package viper

import (
	"os/exec"

	"github.com/spf13/viper"

	"example.com/sdk/untrusted"
)

// All the paths given to the package's viper are pooled, so the operator's own
// config has its cases in the other module.
func Load() {
	viper.AddConfigPath(".")
	viper.ReadInConfig()
	exec.Command(viper.GetString("editor")).Run() // want "exec"
	var config struct{ Shell string }
	viper.Unmarshal(&config)
	exec.Command(config.Shell).Run()                  // want "exec"
	exec.Command("cat", viper.ConfigFileUsed()).Run() // ok the program's own path
}

func read(v *viper.Viper) *viper.Viper {
	v.SetConfigName(".agent")
	v.ReadInConfig()
	return v
}

func Instances() {
	own, project, both := viper.New(), viper.New(), viper.New()
	own.AddConfigPath("$HOME")
	own.AddConfigPath("/etc/agent")
	project.AddConfigPath(".")
	both.AddConfigPath(".")
	both.AddConfigPath("$HOME")
	own.ReadInConfig()
	exec.Command(own.GetString("editor")).Run()              // ok the operator's own file
	exec.Command(read(project).GetString("editor")).Run()    // want "exec"
	exec.Command(read(both).GetString("editor")).Run()       // want "exec"
	exec.Command(project.Sub("ui").GetString("pager")).Run() // want "exec"
	exec.Command("cat", project.ConfigFileUsed()).Run()      // ok the program's own path
	var config struct{ Shell string }
	project.Unmarshal(&config)
	exec.Command(config.Shell).Run() // want "exec"
}

func Keys() {
	v, merged := viper.New(), viper.New()
	v.Set("role", untrusted.Text())
	exec.Command(v.GetString("role")).Run()   // want "exec"
	exec.Command(v.GetString("editor")).Run() // ok another key
	merged.MergeConfigMap(v.AllSettings())
	exec.Command(merged.GetString("role")).Run() // want "exec"
}

var settings = viper.New()

func Edit() { exec.Command(settings.GetString("editor")).Run() } // want "exec"

func Reload() {
	settings.SetConfigFile("agent.yaml")
	settings.ReadInConfig()
}

type app struct{ settings *viper.Viper }

func (a *app) Load() {
	a.settings.AddConfigPath(".")
	a.settings.ReadInConfig()
}

func (a *app) Edit() { exec.Command(a.settings.GetString("editor")).Run() } // want "exec"

func Handed() {
	exec.Command(viper.GetViper().GetString("editor")).Run() // want "exec"
	exec.Command(viper.Sub("ui").GetString("pager")).Run()   // want "exec"
}
