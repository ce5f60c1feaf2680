package shapes

import (
	"cmp"
	"strings"
	"sync"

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
	Wrapper   // runs the program that its arguments name, as sudo and env do
	Remote    // runs a line on another machine
	Launcher  // is a wrapper after its word run or exec, as uv is
	Bridge    // runs a line on a device, as adb does
	Sandbox   // is a wrapper with many options, as bwrap is
	Jail      // is one whose first operand is not the program, as chroot is
	Container // is a jail after its word run or exec, as docker is
)

const (
	shells       list = `sh bash zsh dash ash ksh mksh csh tcsh fish rc nu cmd powershell pwsh su $shell ${shell}`
	interpreters list = `python pythonw py pypy ipython node nodejs deno bun tsx ts-node ruby irb perl php lua luajit
		rscript julia tclsh expect groovy awk gawk mawk crontab osascript wscript cscript`
	databases list = `psql sqlite mysql mariadb duckdb mongo mongosh redis-cli`
	wrappers  list = `sudo doas pkexec env timeout nice ionice nohup setsid stdbuf time watch xargs
		exec command builtin busybox strace wsl npx bunx uvx`
	launchers  list = `uv poetry pipenv pipx pdm hatch pixi conda bundle go`
	sandboxes  list = `bwrap firejail nsjail sandbox-exec unshare nsenter systemd-run proot setpriv prlimit`
	jails      list = `chroot gosu su-exec flock taskset`
	containers list = `docker podman nerdctl docker-compose podman-compose`
)

// ProgramOf returns the family of a program, going by its base name.
func ProgramOf(s model.Shape) Program { return programOf(spellWord(s)) }

// spellWord spells a word of a command. A variable that names the user's shell stands for one.
func spellWord(s model.Shape) string {
	if len(s) == 1 && s[0].Kind == model.EnvVar {
		switch strings.ToUpper(s[0].Text) {
		case "SHELL":
			return "sh"
		case "COMSPEC":
			return "cmd"
		}
	}
	return spell(s)
}

var families = sync.OnceValue(func() map[string]Program {
	byName := map[string]Program{}
	for family, names := range [...]list{
		Shell: shells, Interpreter: interpreters + " " + databases, Git: "git", Wrapper: wrappers, Remote: "ssh",
		Launcher: launchers, Bridge: "adb hdc", Sandbox: sandboxes, Jail: jails, Container: containers,
	} {
		for name := range strings.FieldsSeq(string(names)) {
			byName[name] = Program(family)
		}
	}
	return byName
})

func programOf(path string) Program {
	name := baseName(path)
	if path == "" || strings.Contains(name, hole) {
		return UnknownProgram
	}
	return cmp.Or(families()[name], Plain)
}

// baseName returns a program's name without its directory, version or extension.
func baseName(path string) string {
	name := strings.ToLower(path[strings.LastIndexAny(path, `/\`)+1:])
	return strings.TrimRight(strings.TrimSuffix(name, ".exe"), "0123456789.-")
}
