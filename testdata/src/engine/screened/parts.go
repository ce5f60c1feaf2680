package screened

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"uuid"
)

func Parsed(layout string) {
	name := model()
	if _, err := time.Parse(time.DateOnly, name); err == nil {
		os.RemoveAll("notes/" + name) // want "file-write" // low
	}
	if _, err := time.Parse("2006/01/02", name); err == nil {
		os.Remove("notes/" + name) // want "file-write" // high
	}
	if _, err := time.Parse(layout, name); err == nil {
		os.Remove("notes/" + name) // want "file-write" // high
	}
	if _, err := uuid.Parse(name); err == nil {
		os.Remove("chats/" + name + ".json") // want "file-write" // low
	}
	if _, err := strconv.Atoi(name); err == nil {
		os.Remove(filepath.Join("jobs", name)) // want "file-write" // low
	} else {
		os.Remove(filepath.Join("jobs", name)) // want "file-write" // high
	}
}

func noParent(path string) error {
	for _, part := range strings.Split(filepath.ToSlash(path), "/") {
		if part == "" || part == ".." {
			return errors.New("bad element")
		}
	}
	return nil
}

func EachElement(root string) {
	if name := model(); noParent(name) == nil {
		os.Remove(filepath.Join(root, name)) // want "file-write" // low
		os.Remove(name)                      // want "file-write" // high
	}
}

func NoSuchElement(root string) {
	name := model()
	if !slices.Contains(strings.Split(name, string(filepath.Separator)), "..") {
		os.Remove(filepath.Join(root, name)) // want "file-write" // low
	}
	if !slices.Contains(strings.Split(name, ","), "..") {
		os.Remove(filepath.Join(root, name)) // want "file-write" // high
	}
	if !slices.Contains(strings.SplitN(name, "/", 2), "..") {
		os.Remove(filepath.Join(root, name)) // want "file-write" // high
	}
	if strings.Split(name, "/")[0] != ".." {
		os.Remove(filepath.Join(root, name)) // want "file-write" // high
	}
}

var plainElement = regexp.MustCompile(`^[a-z]+$`)

func EachMatches(root string) {
	name := model()
	for _, part := range strings.Split(name, "/") {
		if !plainElement.MatchString(part) {
			return
		}
	}
	os.Remove(filepath.Join(root, name)) // want "file-write" // low
}

func SomeElements(root string) {
	name := model()
	for i, part := range strings.Split(name, "/") {
		if i < 3 && part == ".." {
			return
		}
	}
	os.Remove(filepath.Join(root, name)) // want "file-write" // high
}

func resolve(path string) string {
	rest := ""
	for {
		if real, err := filepath.EvalSymlinks(path); err == nil {
			return filepath.Join(real, rest)
		}
		path, rest = filepath.Dir(path), filepath.Join(filepath.Base(path), rest)
	}
}

func relocate(path string) string { return filepath.Join("/srv/work", filepath.Base(path)) }

func Resolved() {
	name := model()
	if real := resolve(name); strings.HasPrefix(real, "/srv/work/") {
		os.Remove(real)
		os.Remove(name) // want "file-write" // low
	}
	if strings.HasPrefix(relocate(name), "/srv/work/") {
		os.Remove(name) // want "file-write" // high
	}
}

func confined(path string) bool {
	const root = "/srv/work"
	if !filepath.IsAbs(path) {
		path = filepath.Join(root, path)
	}
	return strings.HasPrefix(filepath.Clean(path), root+"/")
}

func AbsoluteOrJoined() {
	if name := model(); confined(name) {
		os.Remove(name) // want "file-write" // low
	}
}

func top(path string) string {
	for path = filepath.Clean(path); filepath.Dir(path) != "/"; {
		path = filepath.Dir(path)
	}
	return filepath.Base(path)
}

func NotResolved(root string) {
	name := model()
	if filepath.IsLocal(top(name)) {
		os.Remove(name) // want "file-write" // high
	}
	if !slices.Contains(strings.Split(name, `\`), "..") {
		os.Remove(filepath.Join(root, name)) // want "file-write" // high
	}
}
