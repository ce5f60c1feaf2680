// Package quoting covers shell quoting.
package quoting

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"

	"github.com/kballard/go-shellquote"
	"mvdan.cc/sh/v3/syntax"

	"example.com/sdk/untrusted"
)

// G4: shell quoting clears a word that follows a fixed program.
func QuotedWord() {
	exec.Command("sh", "-c", "wc -l "+shellquote.Join(untrusted.Text())).Run() // ok a quoted word after a fixed program
	exec.Command("sh", "-c", shellquote.Join(untrusted.Text())+" -l").Run()    // want "exec"
	exec.Command("sh", "-c", "wc -l "+strconv.Quote(untrusted.Text())).Run()   // want "exec"
}

// G1: quoting does nothing for a path.
func QuotedForAnotherRule() {
	quoted, err := syntax.Quote(untrusted.Text(), syntax.LangBash)
	if err != nil {
		return
	}
	exec.Command("bash", "-c", fmt.Sprintf("wc -l %s", quoted)).Run() // ok a quoted word after a fixed program
	os.Remove(quoted)                                                 // want "file-write"
}

// G5: splitting a command into words clears nothing.
func SplitIntoWords() {
	words, _ := shellquote.Split(untrusted.Text())
	exec.Command("git", words...).Run() // want "exec"
}
