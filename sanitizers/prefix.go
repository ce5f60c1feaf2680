package sanitizers

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
)

// Prefix returns what is cleared in a value that starts with prefix, whose holes
// are clean text. cleaned says that the value is a path with no inner "..".
func Prefix(prefix model.Shape, cleaned bool) (h model.Hazards) {
	if len(prefix) == 0 {
		return 0
	}
	if cleaned && isRoot(prefix) {
		h |= model.Escapes | model.IsParent
	}
	start := prefix[0]
	if (start.Kind != model.Constant || strings.Contains(start.Text, "://")) && shapes.EndsHost(prefix) {
		h |= model.Hosts | model.AltersPath
	}
	if start.Kind == model.Constant && start.Text[0] == '/' {
		h |= model.ExtendsHost
	}
	return h
}

func isRoot(prefix model.Shape) bool {
	// Every absolute path starts with "/", and "../" can be followed by more of the same.
	// No cleaned path starts with "./", so a root that is spelled so has been made absolute.
	if text, ok := prefix.Const(); ok && strings.Trim(text, `./\`) == "" && text != "./" && text != `.\` {
		return false
	}
	end := prefix[len(prefix)-1]
	return end.Kind == model.Constant && (strings.HasSuffix(end.Text, "/") || strings.HasSuffix(end.Text, `\`))
}

// IsTop reports whether a root is that of the whole file system.
func IsTop(root model.Shape) bool {
	text, _ := root.Const()
	return text == "/" || text == `\`
}

// IsRootOrUnset reports whether a prefix can be a root, and is otherwise made only of separators and single dots.
func IsRootOrUnset(prefixes []model.Shape) bool {
	return slices.ContainsFunc(prefixes, isRoot) && !slices.ContainsFunc(prefixes, func(prefix model.Shape) bool {
		text, isConst := prefix.Const()
		return !isRoot(prefix) && (!isConst || strings.Trim(text, `./\`) != "" || strings.Contains(text, ".."))
	})
}

// NotPrefix returns what is cleared in a result of filepath.Rel that does not
// start with prefix.
func NotPrefix(prefix string) model.Hazards {
	switch prefix {
	case ".", "..":
		return model.Escapes | model.IsParent
	case "../", `..\`:
		return model.Escapes
	}
	return 0
}
