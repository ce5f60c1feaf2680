package guard

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A preview is short, so that padding cannot push the start off the screen.
const (
	previewArgs  = 12  // arguments, and sources of each
	previewWidth = 300 // characters in a line
	unlimited    = math.MaxInt
)

// describe lays req out for a terminal, and says what the limits left out.
func describe(req *Request, items, width int) string {
	var b strings.Builder
	whole := true
	cut := func(n int, what string) {
		if n > 0 {
			whole = false
			fmt.Fprintf(&b, "    [%d more %s not shown]\n", n, what)
		}
	}
	line := func(format string, args ...any) {
		text := []rune(fmt.Sprintf(format, args...))
		fmt.Fprintln(&b, string(text[:min(len(text), width)]))
		cut(len(text)-width, "characters")
	}

	line("\nConfirm: %s", escape(req.Operation))
	args := req.Args[:min(len(req.Args), items)]
	for i, arg := range args {
		line("  %s: %s", arg.Name, arg.Text)
		if i+1 < len(args) && slices.Equal(arg.Sources, args[i+1].Sources) {
			continue // said once, under the last of them
		}
		for _, s := range arg.Sources[:min(len(arg.Sources), items)] {
			line("    from %s: %s (%s)", escape(string(s.Kind)), s.Origin, s.AuditID)
		}
		cut(len(arg.Sources)-items, "sources")
	}
	cut(len(req.Args)-items, "arguments")
	if !whole {
		b.WriteString("This is not the whole request. Type details to see it all.\n")
	}
	return b.String()
}
