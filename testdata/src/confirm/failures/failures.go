// Package failures covers what a failure shows, proves and decides.
package failures

import (
	"context"
	"errors"
	"flag"
	"log"
	"net/smtp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

//taintvet:source llm
func reply() string { return "" }

//taintvet:source llm
func replies() []string { return nil }

//taintvet:confirm
func ask(question string) bool { return len(question) > 0 }

func render(line string) (string, error) {
	if len(line) > 99 {
		return "", errors.New("too long")
	}
	return "Run " + line, nil
}

func forward(line string) (string, error) { return render(line) }

func Rendered() {
	a, b, c := reply(), reply(), reply()
	if text, _ := forward(a); ask(text) {
		exec.Command(a) // want "exec"
	}
	text, err := render(b)
	if err != nil {
		log.Print(err)
	}
	if ask(text) {
		exec.Command(b) // want "exec"
	}
	if text, err := forward(c); err == nil && ask(text) {
		exec.Command(c) // ok
	}
}

func relative(path string) (string, error) { return filepath.Rel("/srv", path) }

func Relative() {
	a, b := reply(), reply()
	if rel, _ := relative(a); !strings.HasPrefix(rel, "..") {
		os.Remove(a) // want "file-write"
	}
	if rel, err := relative(b); err == nil && !strings.HasPrefix(rel, "..") {
		os.Remove(b) // ok
	}
	for _, path := range replies() {
		rel, err := filepath.Rel("/srv", path)
		if err != nil {
			continue
		}
		if !strings.HasPrefix(rel, "..") {
			os.Remove(path) // ok
		}
	}
}

func askInTime(parent context.Context, question string) error {
	ctx, cancel := context.WithTimeout(parent, time.Minute)
	defer cancel()
	if ctx.Err() != nil {
		return parent.Err()
	} else if !ask(question) {
		return errors.New("refused")
	}
	return nil
}

func ParentContext(ctx context.Context) {
	if line := reply(); askInTime(ctx, line) == nil {
		exec.Command(line) // want "exec"
	}
}

//taintvet:bypass set only by a flag
var yes = len(os.Args) > 1

func SecondFlag() {
	line, skip := reply(), yes
	flag.BoolVar(&skip, "force", false, "")
	if flag.Parse(); skip || ask(line) {
		exec.Command(line) // want "exec"
	}
}

type refusal struct{ text string }

func (r *refusal) Error() string { return r.text }

func parse(text string) error {
	if text == "x" {
		return &refusal{text}
	}
	return nil
}

func AfterErrors() {
	for reply() != "end" {
		if err := parse(reply()); err != nil {
			return
		}
	}
	smtp.SendMail("h:25", nil, "a", nil, nil) // ok
	if os.IsNotExist(parse(reply())) {
		smtp.SendMail("h:25", nil, "a", nil, nil) // ok
	}
}

func Decided() {
	for {
		if err := parse(reply()); err != nil {
			return
		}
		if reply() == "send" {
			smtp.SendMail("h:25", nil, "a", nil, nil) // want "side-effect"
		}
	}
}

func DecidedBesideErrors() {
	if reply() == "check" {
		if parse(reply()) != nil {
			smtp.SendMail("h:25", nil, "a", nil, nil) // want "side-effect"
		}
		if len(os.Args) > 1 {
			return
		}
	}
	smtp.SendMail("h:25", nil, "a", nil, nil) // want "side-effect"
}

func Ranged() {
	for word := range strings.SplitSeq(reply(), " ") {
		if parse(word) != nil {
			smtp.SendMail("h:25", nil, "a", nil, nil) // ok
		}
		if word == "send" {
			smtp.SendMail("h:25", nil, "a", nil, nil) // want "side-effect"
		}
	}
}

func DecidedAroundErrors() {
	if reply() == "send" {
		for range replies() {
			if parse(reply()) != nil {
				return
			}
		}
		smtp.SendMail("h:25", nil, "a", nil, nil) // want "side-effect"
	}
}

func Repeated() {
	for {
		smtp.SendMail("h:25", nil, "a", nil, nil) // want "side-effect"
		if parse(reply()) != nil || reply() == "stop" {
			return
		}
	}
}
