package oracle

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	checkHole = regexp.MustCompile(`\$check\(([^()]*)\)`)
	// outerHoles matches the new variables that start a line.
	outerHoles = regexp.MustCompile(`^(var )?(\$[A-Z][a-z]+\d(, )?)+`)
)

// An expansion is one use of a construct.
type expansion struct {
	*function
	label   string
	filled  map[string]string
	touched []variable
	open    []block
}

// A block is an open scope, and the variables that come into view at its end.
type block struct {
	start int
	after []variable
}

// expand writes the construct, and then looks at some of what it touched.
func (f *function) expand(c construct) {
	for _, k := range c.needs {
		f.variable(k)
	}
	e := &expansion{function: f, label: c.name, filled: map[string]string{"$n": strconv.Itoa(f.number())}}
	code := checkHole.ReplaceAllStringFunc(c.text, func(call string) string {
		check := pick(f.generator, f.checks)
		return "(" + strings.ReplaceAll(check.text, "@", checkHole.FindStringSubmatch(call)[1]) + ")"
	})
	// What several lines share must be in scope on all of them.
	for _, m := range hole.FindAllStringSubmatch(code, -1) {
		if m[2] != "" && m[1] == strings.ToLower(m[1]) {
			e.fill(m[0])
		}
	}
	for line := range strings.Lines(code) {
		e.line(strings.TrimSpace(line))
	}
	for _, v := range f.scope {
		if slices.Contains(e.touched, v) && f.chance(50) {
			f.probe(v, c.name)
		}
	}
}

func (e *expansion) line(line string) {
	switch line {
	case "$body":
		e.nested(1 + e.rand.IntN(2))
		return
	case "$few":
		if e.depth <= maxDepth {
			e.nested(e.rand.IntN(2))
		}
		return
	}
	var outer, inner []variable
	if strings.HasPrefix(line, "}") {
		b := e.open[len(e.open)-1]
		e.open, e.scope, outer = e.open[:len(e.open)-1], e.scope[:b.start], b.after
	}
	leading := outerHoles.FindString(line)
	line = hole.ReplaceAllStringFunc(line, func(h string) string {
		word := hole.FindStringSubmatch(h)[1]
		if lower := strings.ToLower(word); lower != word && e.filled[h] == "" {
			v := e.fresh(kindNamed(lower))
			e.filled[h], e.touched = v.name, append(e.touched, v)
			if strings.Contains(leading, h) {
				outer = append(outer, v)
			} else {
				inner = append(inner, v)
			}
		}
		return e.fill(h)
	})
	if before, after, ok := strings.Cut(line, "sink("); ok {
		line = before + e.sink(e.label) + after
	}
	e.printf("%s", line)
	if strings.HasSuffix(line, "{") {
		e.open = append(e.open, block{len(e.scope), outer})
		e.declare(inner...)
	} else {
		e.declare(append(outer, inner...)...)
	}
}

func (e *expansion) nested(n int) {
	e.depth++
	e.statements(n)
	e.depth--
}

func (e *expansion) fill(h string) string {
	if code, ok := e.filled[h]; ok {
		return code
	}
	m := hole.FindStringSubmatch(h)
	var code string
	switch m[1] {
	case "val":
		code = e.value()
	case "at":
		code = e.place()
	default:
		v := e.variable(kindNamed(m[1]))
		code, e.touched = v.name, append(e.touched, v)
	}
	if m[2] != "" {
		e.filled[h] = code
	}
	return code
}

func (e *expansion) place() string {
	if e.chance(6) {
		return pick(e.generator, []string{"kit.Global", "kit.Shared.A", "kit.Shared.B"})
	}
	for {
		if v := pick(e.generator, e.scope); v.kind.places != nil && (v.kind != text || e.chance(35)) {
			e.touched = append(e.touched, v)
			return strings.ReplaceAll(pick(e.generator, v.kind.places), "@", v.name)
		}
	}
}

func (f *function) visible(k *kind) []variable {
	return slices.DeleteFunc(slices.Clone(f.scope), func(v variable) bool { return v.kind != k })
}

// variable prefers a recent one, so that chains grow. With none in scope, it writes one.
func (f *function) variable(k *kind) variable {
	if len(f.visible(k)) == 0 {
		f.expand(pick(f.generator, f.makers[k]))
	}
	list := f.visible(k)
	return list[max(f.rand.IntN(len(list)), f.rand.IntN(len(list)))]
}

func (f *function) value() string {
	switch roll := f.rand.IntN(100); {
	case roll < 25:
		return `"plain"`
	case roll < 45:
		return "rt.Source()"
	}
	return f.variable(text).name
}

// sink returns a new call of the sink, up to its last argument.
func (f *function) sink(label string) string {
	f.sinks = append(f.sinks, label)
	return fmt.Sprintf("rt.Sink(%d, ", len(f.sinks)-1)
}

// probe sinks one of the strings that a variable holds.
func (f *function) probe(v variable, label string) {
	if reads := slices.Concat(v.kind.places, v.kind.reads); len(reads) > 0 {
		f.printf("%s%s)", f.sink(label), strings.ReplaceAll(pick(f.generator, reads), "@", v.name))
	}
}
