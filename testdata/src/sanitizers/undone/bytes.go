package undone

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
)

func Bytes() {
	name, comma := reply(), []byte(",")
	if filepath.IsLocal(name) {
		os.Remove(string(bytes.TrimPrefix([]byte(name), []byte("file:")))) // want "file-write"
		os.Remove(string(bytes.TrimSpace([]byte(name))))                   // want "file-write"
		os.Remove(string(bytes.TrimPrefix([]byte(name), []byte("/"))))     // ok
		os.Remove(string(bytes.TrimSuffix([]byte(name), []byte(".md"))))   // ok
		os.Remove(string(bytes.Split([]byte(name), comma)[0]))             // ok
		os.Remove(string(bytes.Split([]byte(name), comma)[1]))             // want "file-write"
	}
	if list.MatchString(name) {
		before, after, _ := bytes.Cut([]byte(name), comma)
		exec.Command("ls", string(before)) // ok
		exec.Command("ls", string(after))  // want "exec"
	}
}
