package viper

import (
	"os/exec"

	"github.com/spf13/viper"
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
