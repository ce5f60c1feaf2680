package shapes

import (
	"path"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// A Program is a family of programs that read their arguments alike.
type Program uint8

// The families.
const (
	UnknownProgram Program = iota // not constant
	Shell
	Interpreter
	Git
	Plain
	Wrapper  // runs the program that its arguments name, as sudo and env do
	Remote   // runs a line on another machine
	Launcher // is a wrapper after its word run or exec, as uv is
	Bridge   // runs a line on a device, as adb does
)

const (
	shells       list = `sh bash zsh dash ash ksh mksh csh tcsh fish rc nu cmd powershell pwsh su`
	interpreters list = `python pythonw py pypy ipython node nodejs deno bun tsx ts-node ruby irb perl php lua luajit
		rscript julia tclsh expect groovy awk gawk mawk crontab osascript wscript cscript`
	databases list = `psql sqlite mysql mariadb duckdb mongo mongosh redis-cli`
	wrappers  list = `sudo doas pkexec env timeout nice ionice nohup setsid stdbuf time watch xargs
		exec command builtin busybox strace wsl npx bunx uvx`
	launchers list = `uv poetry pipenv pipx pdm hatch pixi conda bundle go`
)

// ProgramOf returns the family of a program, going by its base name.
func ProgramOf(s model.Shape) Program { return programOf(spell(s)) }

func programOf(path string) Program {
	switch name := baseName(path); {
	case name == "" && path == "", strings.Contains(name, hole):
		return UnknownProgram
	case shells.has(name):
		return Shell
	case interpreters.has(name), databases.has(name):
		return Interpreter
	case name == "ssh":
		return Remote
	case name == "adb", name == "hdc":
		return Bridge
	case wrappers.has(name):
		return Wrapper
	case launchers.has(name):
		return Launcher
	case name == "git":
		return Git
	}
	return Plain
}

// baseName returns a program's name without its directory, version or extension.
func baseName(path string) string {
	name := strings.ToLower(path[strings.LastIndexAny(path, `/\`)+1:])
	return strings.TrimRight(strings.TrimSuffix(name, ".exe"), "0123456789.-")
}

// compilers holds, by extension, the programs that find a source file in its directory, unnamed.
var compilers = map[string][]string{".go": {"go"}, ".rs": {"cargo"}, ".cs": {"dotnet"}, ".java": {"mvn", "gradle"}, ".swift": {"swift"}}

// CompilersOf returns the programs that would build and run a file without being given its name.
func CompilersOf(file model.Shape) []string { return compilers[path.Ext(spell(file))] }
