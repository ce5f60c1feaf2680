// Package toolchains covers the files that build tools and package managers run.
package toolchains

import (
	"os"
	"os/exec"
	"path/filepath"
)

func Build(dir string) {
	os.WriteFile(filepath.Join(dir, "main.cpp"), []byte(model()), 0o600)     // want "file-content"
	os.WriteFile(filepath.Join(dir, "package.json"), []byte(model()), 0o600) // want "file-content"
	os.WriteFile(filepath.Join(dir, "results.json"), []byte(model()), 0o600) // ok
	os.WriteFile(filepath.Join(dir, "Gemfile"), []byte(model()), 0o600)      // ok nothing runs bundle
	exec.Command("sh", "-c", "g++ *.cpp && pnpm install").Run()
}

func Named() {
	os.WriteFile("recipe", []byte(model()), 0o600) // want "file-content"
	exec.Command("make", "-f", "recipe").Run()
	os.WriteFile("words", []byte(model()), 0o600) // ok
	exec.Command("grep", "-f", "words").Run()
}

//taintvet:source llm
func model() string { return "" }
