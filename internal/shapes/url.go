package shapes

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// EndsHost reports whether nothing that follows the prefix can change a URL's
// scheme or host (K3).
func EndsHost(prefix model.Shape) bool {
	// A URL with no scheme and no host is its path.
	text := strings.TrimPrefix(spell(prefix), ":///")
	if strings.ContainsAny(text, "?#") {
		return true
	}
	end := strings.IndexByte(text, '/')
	if end < 0 {
		return false
	}
	before, rest := text[:end], text[end:]
	if authority, ok := strings.CutPrefix(rest, "//"); ok {
		// A host that is empty has ended too, once the path has begun.
		end := strings.IndexByte(authority, '/')
		return end > 0 || end == 0 && before != "" && strings.Trim(authority, "/") != ""
	}
	// After "/" or "https:/", one more slash starts a host.
	return rest != "/" || before != "" && !strings.HasSuffix(before, ":")
}

// InHost reports whether a slash after the prefix would end a URL's host.
func InHost(prefix model.Shape) bool {
	return len(prefix) > 0 && EndsHost(append(slices.Clip(prefix), model.Piece{Kind: model.Constant, Text: "/"}))
}

// StartsPath reports whether the prefix ends a host that it follows.
func StartsPath(prefix model.Shape) bool { return strings.ContainsAny(spell(prefix), "/?#") }

// Located reports whether a prefix is the start of a URL or a path, past any host.
func Located(prefix model.Shape) bool {
	return EndsHost(prefix) && !strings.ContainsAny(spell(prefix), " \t\n")
}

// KeepsParts reports whether replacing old in a URL removes no delimiter and undoes no escape.
func KeepsParts(old string, with model.Shape) bool {
	if strings.ContainsAny(old, "/?#") {
		return false
	}
	return strings.ContainsAny(old, "{<") || !strings.Contains(old, "%") && !strings.ContainsAny(spell(with), "/?#&")
}

// MayFillHost reports whether what is known of a template leaves room for a placeholder in a URL's host.
func MayFillHost(template model.Shape) bool {
	head, _, _ := strings.Cut(spell(template), "{")
	return Constants(template) != "" && !EndsHost(model.Shape{{Kind: model.Constant, Text: head}})
}
