package shapes

import (
	"go/token"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

const (
	// A command starts after these.
	keywords list = `if then elif else while until do ! {`
	// These parse their arguments once more, or run the file that they name.
	reparses list = `eval ssh trap watch source .`
)

// InLine says where data that follows the prefix stands in a shell line: first
// if it may choose what runs, as a command's first word does; and quoted if
// quoting it would not make it one word, as inside quotes, a comment or a
// here-document.
func InLine(prefix model.Shape) (first, quoted bool) { return inLine(spell(prefix)) }

// ReadsAgain reports whether the operands of a command that follows a prefix are still shell code, as after eval or ssh.
func ReadsAgain(prefix model.Shape) bool {
	first, _ := inLine(spell(prefix) + "true ")
	return first
}

// FilesRun returns the words of a shell line that choose what runs, or are made executable.
func FilesRun(line model.Shape) (files []model.Shape) {
	var word model.Shape
	var before strings.Builder
	end := func(separator string) {
		if c, _ := lastCommand(before.String()); len(word) > 0 && (c.choosesNext() || takesScript(c.simple())) {
			files = append(files, word)
		}
		before.WriteString(spell(word) + separator)
		word = nil
	}
	for _, p := range line {
		for p.Kind == model.Constant && strings.ContainsAny(p.Text, wordEnds) {
			i := strings.IndexAny(p.Text, wordEnds)
			if i > 0 {
				word = append(word, model.Piece{Kind: model.Constant, Text: p.Text[:i]})
			}
			end(p.Text[i : i+1])
			p.Text = p.Text[i+1:]
		}
		if p.Kind != model.Constant || p.Text != "" {
			word = append(word, p)
		}
	}
	end("")
	return files
}

const wordEnds = " \t\n;&|()<>'\""

// A command is the simple command that is being read.
type command struct {
	words []string
	word  []byte
	begun bool // a word has begun, though it may be empty
	quote byte
	// closer ends the substitution that the command is in.
	closer byte
}

func (c *command) add(b byte) { c.word, c.begun = append(c.word, b), true }

func (c *command) endWord() {
	if c.begun {
		c.words = append(c.words, string(c.word))
	}
	c.word, c.begun = nil, false
}

func inLine(line string) (first, quoted bool) {
	c, quoted := lastCommand(line)
	return c.choosesNext(), quoted
}

// lastCommand returns the command in which a line ends. In a comment, that is an empty one.
func lastCommand(line string) (c command, quoted bool) {
	var outer []command
	for i := 0; i < len(line); i++ {
		b, rest := line[i], line[i:]
		switch {
		case c.quote == '\'' && b != '\'':
			c.add(b)
		case b == '\\':
			if i++; i == len(line) {
				quoted = true
			} else if line[i] != '\n' {
				c.add(line[i])
			}
		case c.quote == 0 && (b == '\'' || b == '"'):
			c.quote, c.begun = b, true
		case c.quote != 0 && b == c.quote:
			c.quote = 0
		case c.quote == 0 && len(outer) > 0 && b == c.closer:
			c, outer = outer[len(outer)-1], outer[:len(outer)-1]
			c.add(hole[0])
		case b == '`':
			c, outer = command{closer: '`'}, append(outer, c)
		case strings.HasPrefix(rest, "$("), c.quote == 0 && b == '(':
			i += strings.IndexByte(rest, '(')
			c, outer = command{closer: ')'}, append(outer, c)
		case c.quote != 0:
			c.add(b)
		case b == '#' && !c.begun:
			end := strings.IndexByte(rest, '\n')
			if end < 0 {
				return command{}, true
			}
			i += end - 1
		case strings.HasPrefix(rest, "<<<"):
			i += 2
			c.endWord()
		case strings.HasPrefix(rest, "<<"):
			quoted = true
		case strings.HasPrefix(rest, ">&"), strings.HasPrefix(rest, "&>"):
			i++
			c.add('>')
		case strings.IndexByte(";|&\n)", b) >= 0:
			c = command{closer: c.closer}
		case b == ' ' || b == '\t':
			c.endWord()
		default:
			c.add(b)
		}
	}
	// Backquotes end at the next one, even if that is quoted.
	return c, quoted || c.quote != 0 || c.closer == '`'
}

// simple returns the words from the program on.
func (c *command) simple() []string {
	words := c.words
	for len(words) > 0 && (keywords.has(words[0]) || isAssignment(words[0]) || strings.ContainsAny(words[0], "<>")) {
		if strings.HasSuffix(words[0], ">") || strings.HasSuffix(words[0], "<") {
			words = words[min(1, len(words)-1):]
		}
		words = words[1:]
	}
	return words
}

// choosesNext reports whether the rest of the current word chooses what runs.
func (c *command) choosesNext() bool {
	words := c.simple()
	if len(words) == 0 || reparses.has(words[0]) || reparses.has(baseName(words[0])) {
		return true
	}
	// An inner shell reads the word again, without the quoting.
	p := programOf(words[0])
	inWord, _ := roleInWord(p, string(c.word))
	return max(roleOf(p, words[1:], true), inWord) >= ShellLine
}

func isAssignment(word string) bool {
	name, _, ok := strings.Cut(word, "=")
	return ok && token.IsIdentifier(name)
}
