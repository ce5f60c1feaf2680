package shapes

import (
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// loading holds the words in the names of environment variables that make programs load or run something.
const loading list = `ld dyld path pythonpath pythonstartup classpath perl5lib perl5opt rubylib rubyopt home env shell
	command cmd exec editor visual pager browser askpass ssh options opts goflags config cc cxx`

// IsPlainVariable reports whether the name of an environment variable is known, and a plain word is harmless as its value.
func IsPlainVariable(name model.Shape) bool {
	text, isConst := name.Const()
	return isConst && !loadsCode(text)
}

func loadsCode(variable string) bool {
	return loading.hasOneOf(strings.Split(strings.ToLower(variable), "_"))
}

// SetsPlainVariable reports whether what follows a prefix is in the value of such a variable.
func SetsPlainVariable(prefix model.Shape) bool {
	name, _, found := strings.Cut(spell(prefix), "=")
	return found && !strings.Contains(name, hole) && !loadsCode(name)
}

// NamesOption reports whether what follows a prefix is the name of an option.
func NamesOption(prefix model.Shape) bool {
	text := spell(prefix)
	word := text[strings.LastIndexAny(text, " \t")+1:]
	return word == "-" || word == "--"
}
