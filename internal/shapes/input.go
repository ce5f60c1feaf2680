package shapes

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// With one of these, an interpreter runs its input even if it has a script.
const readsInput list = `- -i -s --interactive /dev/stdin`

// InputRole returns what a command takes its standard input for, which is a Message
// if it is only data (K1). It is not sure where the input may well be data too.
func InputRole(program model.Shape, args []model.Shape) (role Role, sure bool) {
	return inputRole(spellWord(program), spellAll(args))
}

func inputRole(program string, words []string) (role Role, sure bool) {
	if obeysInput(append([]string{program}, words...)) {
		return Code, true
	}
	p := programOf(program)
	// Unknown words are taken for a script, unless they may be missing.
	scripted := !readsInput.hasOneOf(words) && roleOf(p, words, true) == Operand
	switch p {
	case UnknownProgram:
		return ShellLine, false // it is more often a server than a shell
	case Shell:
		if i := slices.IndexFunc(words, func(word string) bool { return restIsLine.has(strings.ToLower(word)) }); i >= 0 && i < len(words)-1 {
			return ShellLine, readsInput.hasOneOf(words) || strings.EqualFold(words[i], "/k") || slices.ContainsFunc(words[i+1:], startsInterpreter)
		}
		return ShellLine, !scripted || startsInterpreter(last(words)) || baseName(program) == "su"
	case Interpreter:
		return Code, !scripted || databases.has(baseName(program))
	case Remote:
		line := remoteOperands(words)
		return Code, len(line) < 2 || slices.ContainsFunc(line[1:], startsInterpreter)
	case Wrapper:
		if scripted && baseName(program) != "xargs" && !slices.ContainsFunc(words, mayRunInput) {
			break // it only hands its input to a filter
		}
		return ShellLine, true
	}
	// A command inside the arguments, as in docker exec -i box sh. An image may be named like one.
	if start := slices.IndexFunc(words, launches.has); start >= 0 || p == Sandbox || p == Jail {
		for i := len(words) - 1; i > start; i-- {
			if inner := programOf(words[i]); (inner == Shell || inner == Interpreter) && !isOption(words[i]) {
				return inputRole(words[i], words[i+1:])
			}
		}
	}
	if (p == Sandbox || p == Jail) && hidesProgram(words) {
		return inputRole(hole, nil)
	}
	return Message, true
}

// hidesProgram reports whether the program that a sandbox starts may be an unknown word.
func hidesProgram(words []string) bool {
	if end := slices.Index(words, "--"); end >= 0 && end+1 < len(words) {
		words = words[end+1:]
		return programOf(words[0]) == UnknownProgram
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !isOption(word) && programOf(word) != UnknownProgram })
}

// mayRunInput reports whether a word names a program that may run its input with no interpreter among its arguments.
func mayRunInput(word string) bool {
	p := programOf(word)
	return p != Plain && p != Sandbox && p != Jail && p != Container
}

// startsInterpreter reports whether a line names a shell or an interpreter, which would inherit the input.
func startsInterpreter(line string) bool {
	return slices.ContainsFunc(strings.Fields(line), func(word string) bool {
		p := programOf(word)
		return p == Shell || p == Interpreter || word == "eval"
	})
}
