// Package undone holds values that are made from checked ones, where that undoes the check and where it cannot (G2).
package undone

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func reply() string { return os.Getenv("REPLY") }

const root = "/srv/work"

func Trimmed() {
	name := reply()
	if !filepath.IsLocal(name) {
		return
	}
	os.Remove(strings.TrimPrefix(name, "file:"))                      // want "file-write"
	os.Remove(strings.TrimPrefix(name, "docs/"))                      // want "file-write"
	os.Remove(strings.TrimPrefix(name, "./"))                         // want "file-write"
	os.Remove(strings.TrimSpace(name))                                // want "file-write"
	os.Remove(strings.Trim(name, `"'`))                               // want "file-write"
	os.Remove(name[5:])                                               // want "file-write"
	os.Remove(unprefixed(name))                                       // want "file-write"
	os.Remove(filepath.Join(root, strings.TrimPrefix(name, "./")))    // ok a root stands before it
	os.Remove(strings.TrimPrefix(filepath.Clean(name), "docs/"))      // ok no ".." is left
	os.Remove(strings.TrimPrefix(name, "/"))                          // ok
	os.Remove(strings.Trim(name, "/"))                                // ok
	os.Remove(strings.TrimSpace(filepath.Join(root, name)))           // ok the root starts it
	os.Remove(unprefixed(filepath.Join(root, name)))                  // ok
	os.Remove(filepath.Base(strings.TrimPrefix(name, "file:")))       // ok
	os.Remove(filepath.Join(root, "last"+filepath.Ext(name)))         // ok
	os.Remove(strings.TrimSuffix(name, ".md"))                        // ok
	os.RemoveAll(strings.TrimSuffix(name, "/"))                       // ok
	os.RemoveAll(strings.TrimSuffix(name+".tmp", ".tmp"))             // ok
	os.RemoveAll(strings.TrimSuffix(name, filepath.Ext(name)))        // want "file-write"
	os.RemoveAll(strings.TrimSuffix(name, filepath.Ext(name)) + ".d") // ok
	if strings.HasPrefix(name, "/") {
		os.Remove(name[1:]) // ok
	}
}

func unprefixed(name string) string { return strings.TrimPrefix(name, "file:") }

func TrimmedFirst() {
	name := strings.TrimSpace(reply())
	if filepath.IsLocal(name) {
		os.Remove(strings.TrimSpace(name)) // ok
	}
	if name = unprefixed(reply()); filepath.IsLocal(name) {
		os.Remove(name) // ok
	}
}

func Optional() {
	if name := reply(); name == "" || filepath.IsLocal(name) {
		os.Remove(name)             // ok
		os.Remove(unprefixed(name)) // want "file-write"
	}
}

func Pieces() {
	name := reply()
	if !filepath.IsLocal(name) {
		return
	}
	before, after, _ := strings.Cut(name, ":")
	os.Remove(before) // ok
	os.Remove(after)  // want "file-write"
	parts := strings.Split(name, ",")
	os.Remove(parts[0]) // ok
	os.Remove(parts[1]) // want "file-write"
	for piece := range strings.SplitSeq(name, ",") {
		os.Remove(piece) // want "file-write"
	}
	for _, word := range strings.Fields(name) {
		os.Remove(word) // want "file-write"
	}
	os.Remove(strings.SplitN(name, "/", 2)[1])                 // want "file-write"
	os.Remove(strings.SplitN(filepath.Clean(name), "/", 2)[1]) // ok
}

func LastElement() {
	os.Remove(strings.Split(filepath.Base(reply()), ",")[1]) // ok no piece has a separator
}

func resolve(name string) (string, error) {
	full := filepath.Join(root, name)
	if full != root && !strings.HasPrefix(full, root+"/") {
		return "", errors.New("outside")
	}
	return full, nil
}

func Resolved() {
	full, err := resolve(reply())
	if err != nil {
		return
	}
	os.Remove(strings.TrimSpace(full))                                  // ok
	os.Remove(filepath.Join("/backup", strings.TrimPrefix(full, root))) // ok
	os.Remove("/backup" + full)                                         // ok
	os.Remove(strings.Split(full[len(root):], "/")[1])                  // ok
	_, anchor, _ := strings.Cut(full, "#")
	os.Remove(anchor) // want "file-write"
}

func Relative() {
	full := filepath.Clean(reply())
	rel, err := filepath.Rel(root, full)
	if err != nil || !filepath.IsLocal(rel) {
		return
	}
	os.Remove(strings.TrimSpace(full))          // ok
	os.Remove(strings.TrimPrefix(rel, "file:")) // want "file-write"
	dir := root
	for _, element := range strings.Split(rel, "/") {
		dir = filepath.Join(dir, element)
		os.Mkdir(dir, 0o700) // ok
	}
}

func Localized() {
	name, _ := filepath.Localize(reply())
	os.Remove(name)             // ok
	os.Remove(unprefixed(name)) // want "file-write"
}

func Parent() {
	name := reply()
	if !filepath.IsLocal(name) {
		return
	}
	os.RemoveAll(filepath.Dir(filepath.Join(root, name)))             // want "file-write"
	os.RemoveAll(filepath.Dir(filepath.Join(root, name, "SKILL.md"))) // ok
	os.RemoveAll(filepath.Join(root, filepath.Dir(name)))             // ok
	os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o700)       // ok it is there already
}

func ParentOfAnEntry() {
	if name := filepath.Clean(reply()); filepath.IsLocal(name) && name != "." {
		os.RemoveAll(filepath.Dir(filepath.Join(root, name))) // ok
	}
}

func Glued() {
	name := reply()
	os.Remove(root + path.Clean("/" + name)[1:])                    // want "file-write"
	os.Remove(root + strings.TrimPrefix(path.Clean("/"+name), "/")) // want "file-write"
	os.Remove(root + "/" + path.Clean("/" + name)[1:])              // ok
	os.Remove(root + path.Clean("/"+name))                          // ok
	if filepath.IsLocal(name) {
		os.Remove(root + name)                               // want "file-write"
		os.Remove(filepath.Clean(os.Getenv("ROOT")) + name)  // want "file-write"
		os.Remove(os.Getenv("ROOT") + name)                  // ok it can end in a separator
		os.Remove(root + "/old-" + name)                     // ok
		os.Remove(filepath.Join(root, "old"+name))           // ok
		os.Remove(filepath.Join(root, "a") + path.Ext(name)) // ok
	}
}

func Absolute() {
	name := reply()
	if abs, err := filepath.Abs(name); err == nil && strings.HasPrefix(abs, root+"/") {
		os.Remove(name)                           // ok
		os.Remove(filepath.Join("/backup", abs))  // ok
		os.Remove(filepath.Join("/backup", name)) // want "file-write"
	}
}
