// Package prompts covers confirmations in the less common places.
package prompts

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func reply() string { return "" }

//taintvet:confirm
func ask(question string) bool { return len(question) > len(os.Args) }

//taintvet:sink side-effect
func deploy(string) {}

type options struct {
	//taintvet:bypass set by a flag
	Yes bool
}

type call struct {
	Name string
	Args []string
}

func describe(c call) string { return fmt.Sprintf("%s %s", c.Name, strings.Join(c.Args, " ")) }

func Described() {
	var c call
	json.Unmarshal([]byte(reply()), &c)
	if ask(describe(c)) {
		exec.Command(c.Name, c.Args...).Run() // ok
	}
}

func Built() {
	line, dir := reply(), reply()
	var b strings.Builder
	b.WriteString("Run ")
	b.WriteString(line)
	if ask(b.String()) {
		cmd := exec.Command("sh", "-c", line) // ok
		cmd.Dir = dir                         // want "exec"
		cmd.Run()
	}
}

func build(line string) *exec.Cmd {
	return exec.Command("sh", "-c", line) // ok
}

func runIfApproved(cmd *exec.Cmd) {
	if ask(strings.Join(cmd.Args, " ")) {
		cmd.Run()
	}
}

func AcrossHelpers() { runIfApproved(build(reply())) }

func Request() {
	req, _ := http.NewRequest("GET", reply(), nil) // ok
	if ask(req.URL.String()) {
		http.DefaultClient.Do(req)
	}
}

func approved(yes bool, line string) bool { return yes || ask(line) }

func BypassAsArgument(o options) {
	if line := reply(); approved(o.Yes, line) {
		exec.Command("sh", "-c", line).Run() // ok
	}
}

func Flag(o options) {
	line := reply()
	ok := o.Yes
	if !ok {
		ok = ask(line)
	}
	if ok {
		exec.Command("sh", "-c", line).Run() // ok
	}
}

func EachInTurn() {
	for _, name := range strings.Fields(reply()) {
		if !ask(name) {
			continue
		}
		os.Remove(name) // ok
	}
}

func Stale() {
	previous := "a"
	for range 3 {
		name := reply()
		if ask(name) {
			os.Remove(previous) // want "file-write"
		}
		previous = name
	}
}

func ByMap() {
	var input map[string]any
	raw := reply()
	json.Unmarshal([]byte(raw), &input)
	if ask(fmt.Sprint(input["path"])) {
		os.Remove(input["path"].(string))  // ok
		os.Remove(input["other"].(string)) // want "file-write"
	}
	pretty, _ := json.MarshalIndent(input, "", " ")
	if ask(string(pretty)) {
		os.Remove(input["other"].(string)) // ok
	}
}

func Queued(queue chan string) {
	if line := reply(); ask(line) {
		queue <- line
	}
	go func() {
		exec.Command("sh", "-c", <-queue).Run() // ok
	}()
}

func Decided() {
	var plan struct{ Deploy bool }
	json.Unmarshal([]byte(reply()), &plan)
	if plan.Deploy {
		deploy("prod") // want "side-effect"
	}
	for range strings.Fields(reply()) {
		deploy("stage") // ok only a length decides
	}
	if plan.Deploy && ask("Deploy?") {
		deploy("prod") // ok
	}
}

func wants(text string) bool {
	if strings.Contains(text, "deploy") {
		return true
	}
	return false
}

func DecidedByHelper() {
	if wants(reply()) {
		deploy("prod") // want "side-effect"
	}
	if wants("deploy") {
		deploy("prod") // ok
	}
}
