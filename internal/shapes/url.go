package shapes

import (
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
		return strings.IndexByte(authority, '/') > 0
	}
	// After "/" or "https:/", one more slash starts a host.
	return rest != "/" || before != "" && !strings.HasSuffix(before, ":")
}
