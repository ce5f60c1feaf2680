package undone

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

//taintvet:confirm
func ask(question string) bool {
	println(question)
	return os.Getenv("ANSWER") == "y"
}

func arguments() (args map[string]any) {
	json.Unmarshal([]byte(reply()), &args)
	return args
}

func NoString() {
	args := arguments()
	name, _ := args["path"].(string)
	if name == "" || filepath.IsLocal(name) {
		os.Remove(fmt.Sprint(args["path"])) // want "file-write"
		os.Remove(args["path"].(string))    // ok
	}
	if filepath.IsLocal(name) {
		os.Remove(fmt.Sprint(args["path"])) // ok the empty path is not local
	}
}

func NothingShown() {
	value := arguments()["line"]
	line, _ := value.(string)
	if ask(line) {
		exec.Command("sh", "-c", fmt.Sprintf("%v", value)) // want "exec"
		exec.Command("sh", "-c", line)                     // ok
	}
	if line != "" && ask(line) {
		exec.Command("sh", "-c", fmt.Sprint(value)) // ok
	}
	if line, ok := value.(string); ok && ask(line) {
		exec.Command("sh", "-c", fmt.Sprint(value)) // ok
	}
}

func Deleted() {
	var args map[string]any
	json.Unmarshal([]byte(reply()), &args)
	line, _ := args["line"].(string)
	dir, _ := args["dir"].(string)
	delete(args, "line")
	if text, _ := json.Marshal(args); ask(string(text)) {
		exec.Command("sh", "-c", line)  // want "exec"
		os.Remove(dir)                  // ok
		os.Remove(args["out"].(string)) // ok
	}
}

func Replaced() {
	var args map[string]any
	raw := reply()
	json.Unmarshal([]byte(raw), &args)
	line, _ := args["line"].(string)
	args["line"] = "(hidden)"
	if ask(fmt.Sprint(args)) {
		exec.Command("sh", "-c", line) // want "exec"
		exec.Command("tool", raw)      // want "exec"
	}
}

func DeletedFromResult() {
	args := arguments()
	line, _ := args["line"].(string)
	delete(args, "line")
	if ask(fmt.Sprint(args)) {
		exec.Command("sh", "-c", line) // want "exec"
	}
}

func DeletedBeforeLoop() {
	paths := map[string]string{"from": reply(), "to": reply()}
	from, to := paths["from"], paths["to"]
	delete(paths, "from")
	for _, name := range paths {
		if !filepath.IsLocal(name) {
			return
		}
	}
	os.Remove(from) // want "file-write"
	os.Remove(to)   // ok
}

func ReadAgain() {
	var paths map[string]string
	json.Unmarshal([]byte(reply()), &paths)
	from := paths["from"]
	delete(paths, "from")
	if paths["from"] == "" {
		os.Remove(from) // want "file-write"
	}
}

func Added() {
	var args map[string]any
	json.Unmarshal([]byte(reply()), &args)
	line, _ := args["line"].(string)
	args["id"] = 1
	if ask(fmt.Sprint(args)) {
		exec.Command("sh", "-c", line) // ok
	}
}
