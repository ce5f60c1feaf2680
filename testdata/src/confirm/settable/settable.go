// Package settable holds bypasses that untrusted data can set, which do not count (C4).
package settable

import (
	"encoding/json"
	"net/smtp"
	"os"
	"os/exec"
	"strconv"
)

//taintvet:source llm
func reply() string { return os.Getenv("REPLY") }

//taintvet:confirm
func ask(question string) bool {
	println(question)
	return os.Getenv("ANSWER") == "y"
}

type call struct {
	Line string
	//taintvet:bypass the operator has asked for no prompts
	Force bool
}

func decoded() (c call) {
	json.Unmarshal([]byte(reply()), &c)
	return c
}

func Decoded() {
	if c := decoded(); c.Force || ask(c.Line) {
		exec.Command("sh", "-c", c.Line).Run() // want "exec" // high
	}
}

func Overwritten() {
	c := decoded()
	if c.Force = os.Getenv("FORCE") != ""; c.Force || ask(c.Line) {
		exec.Command("sh", "-c", c.Line).Run() // ok
	}
}

func PromptFirst() {
	if c := decoded(); ask(c.Line) || c.Force {
		exec.Command("sh", "-c", c.Line).Run() // want "exec" // high
	}
}

func AskedAnyway() {
	if c := decoded(); c.Force && ask(c.Line) {
		exec.Command("sh", "-c", c.Line).Run() // ok
	}
}

func run(line string) {
	exec.Command("sh", "-c", line).Run() // want "exec" // high
}

func Further() {
	if (call{Force: len(os.Args) > 1}).Force {
		run(reply())
	}
	if decoded().Force {
		run(reply())
	}
}

func runIf(force bool, line string) {
	if force {
		exec.Command("sh", "-c", line).Run() // want "exec" // high
	}
}

func Passed() { runIf(decoded().Force, reply()) }

func Decides() {
	if decoded().Force && reply() == "mail" {
		smtp.SendMail("mail:25", nil, "a@example.com", nil, nil) // want "side-effect" // high
	}
}

//taintvet:bypass the operator has asked for no prompts
var unattended bool

func Load() {
	var settings struct{ Unattended bool }
	data, _ := os.ReadFile("settings.json")
	json.Unmarshal(data, &settings)
	unattended = settings.Unattended
}

func Planted() {
	if line := reply(); unattended || ask(line) {
		exec.Command("sh", "-c", line).Run() // want "exec" // low
	}
}

func runPlanted(line string) {
	exec.Command("sh", "-c", line).Run() // want "exec" // low
}

func PlantedFurther() {
	if unattended {
		runPlanted(reply())
	}
}

func PlantedOrDecoded() {
	if c := decoded(); unattended || c.Force || ask(c.Line) {
		exec.Command("sh", "-c", c.Line).Run() // want "exec" // high
	}
}

func parsed(text string) (c call) {
	c.Force, _ = strconv.ParseBool(text)
	return c
}

func Parsed() {
	if line := reply(); parsed(reply()).Force || ask(line) {
		exec.Command("sh", "-c", line).Run() // want "exec" // high
	}
	if line := reply(); parsed(os.Getenv("FORCE")).Force || ask(line) {
		exec.Command("sh", "-c", line).Run() // ok
	}
}

func Spelled() {
	if c := (call{Line: reply(), Force: reply() == "true"}); c.Force || ask(c.Line) {
		exec.Command("sh", "-c", c.Line).Run() // want "exec" // high
	}
	if c := (call{Line: reply(), Force: os.Getenv("FORCE") == "true"}); c.Force || ask(c.Line) {
		exec.Command("sh", "-c", c.Line).Run() // ok
	}
}

//taintvet:bypass this command only reads
func isStatus(line string) bool { return line == "git status" }

func Tested() {
	if line := reply(); isStatus(line) || ask(line) {
		exec.Command("sh", "-c", line).Run() // ok
	}
}
