package shapes

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/taintvet/taintvet/internal/model"
)

// This file knows what tools that are no interpreters do with files.

// builders holds the programs that build or run a file, which they may find in its directory, unnamed.
var builders = [...]struct{ files, programs list }{
	{`*.go`, `go`},
	{`*.rs cargo.toml`, `cargo rustc`},
	{`*.{cs,csproj}`, `dotnet`},
	{`*.java`, `java javac mvn gradle ./mvnw ./gradlew`},
	{`pom.xml`, `mvn ./mvnw`},
	{`*.{gradle,kt,kts}`, `gradle ./gradlew kotlinc`},
	{`*.swift`, `swift swiftc`},
	{`*.{c,cc,cpp,cxx,h,hpp}`, `cc c++ gcc g++ clang clang++ cmake`},
	{`cmakelists.txt`, `cmake`},
	{`package.json`, `npm pnpm yarn bun`},
	{`pyproject.toml requirements.txt`, `pip pip3 uv poetry`},
	{`gemfile rakefile`, `bundle rake`},
	{`dockerfile containerfile {,docker-}compose.{yml,yaml}`, `docker podman nerdctl docker-compose podman-compose`},
	{`justfile`, `just`},
	{`taskfile.{yml,yaml}`, `task`},
}

// CompilersOf returns the keys of the programs that would build or run a file.
func CompilersOf(file model.Shape) (programs []string) {
	name := strings.ToLower(spellPath(file, asHole))
	for _, b := range builders {
		if endsIn(b.files, name) {
			for program := range strings.FieldsSeq(string(b.programs)) {
				programs = append(programs, path.Clean(program))
			}
		}
	}
	return programs
}

// executableMode matches what gives a file an x bit, in chmod's two notations.
var executableMode = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[0-7]*[1357][0-7]{0,2}$|(^|,)[ugoa]*[+=][rwst]*x`)
})

// TakesScript reports whether the word after some arguments names a file that a tool obeys, or makes executable.
func TakesScript(program model.Shape, before []model.Shape) bool {
	return takesScript(append([]string{spell(program)}, spellAll(before)...))
}

func takesScript(command []string) bool {
	if i := toolIn(command, `chmod`); i >= 0 {
		return slices.ContainsFunc(command[i+1:], executableMode().MatchString)
	}
	return list(`-f --file --makefile --justfile`).has(last(command)) && toolIn(command, `make gmake just sed`) >= 0 ||
		last(command) == "-jar" && toolIn(command, `java`) >= 0
}

// These read commands from their input, and each has one that runs a program.
const consoles list = `at batch ed ex gdb lldb gnuplot sftp lftp jshell ghci erl iex`

// With one of these, a debugger leaves its input to the program that it runs.
const batchModes list = `-batch --batch`

// obeysInput reports whether a tool takes its standard input for commands, or for a file that it obeys.
func obeysInput(command []string) bool {
	if toolIn(command, consoles) >= 0 && !batchModes.hasOneOf(command) || programOf(command[0]) == Bridge && deviceShells.has(last(command)) {
		return true
	}
	for i := 1; i < len(command); i++ {
		before, word := command[:i], command[i]
		if option, value, ok := strings.Cut(word, "="); ok && isOption(option) {
			before, word = append(slices.Clip(before), option), value
		}
		if (word == "-" || word == "/dev/stdin") && (takesScript(before) || takesRecipe(before)) {
			return true
		}
	}
	return false
}

// takesRecipe reports whether the word after some others can be what a container is built or composed from.
func takesRecipe(command []string) bool {
	i := toolIn(command, containers+" buildah")
	if i < 0 || launches.hasOneOf(command[i:]) {
		return false
	} else if slices.Contains(command[i:], "compose") || strings.HasSuffix(command[i], "-compose") {
		return list(`-f --file`).has(last(command))
	}
	return list(`build bud`).hasOneOf(command[i:]) && !list(`-o --output`).has(last(command))
}

// InputFiles returns the files to which a command copies its standard input.
func InputFiles(program model.Shape, args []model.Shape) (files []model.Shape) {
	command := append([]string{spell(program)}, spellAll(args)...)
	if i := toolIn(command, `tee sponge`); i >= 0 {
		return args[i:]
	}
	for i := toolIn(command, `dd`); i >= 0 && i < len(args); i++ {
		if strings.HasPrefix(command[i+1], "of=") {
			file := slices.Clone(args[i])
			if file[0].Text = strings.TrimPrefix(file[0].Text, "of="); file[0].Text == "" {
				file = file[1:]
			}
			files = append(files, file)
		}
	}
	return files
}

// toolIn returns where a command names one of some programs as the one to run, or -1.
func toolIn(command []string, tools list) int {
	for i, word := range command {
		if tools.has(baseName(word)) && (i == 0 || roleOf(programOf(command[0]), command[1:i], true) == Code) {
			return i
		}
	}
	return -1
}
