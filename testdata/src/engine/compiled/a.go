// Package compiled covers source that a build tool finds for itself.
package compiled

import (
	"os"
	"os/exec"
	"path/filepath"
)

//taintvet:source llm
func model() string { return "" }

func Try(dir string) {
	os.WriteFile(filepath.Join(dir, "lib.rs"), []byte(model()), 0o600)  // want "file-content"
	os.WriteFile(filepath.Join(dir, "App.cs"), []byte(model()), 0o600)  // ok
	os.WriteFile(filepath.Join(dir, "todo.md"), []byte(model()), 0o600) // ok
	exec.Command("cargo", "test").Run()
}
