package decode

import (
	"fmt"
	"go/types"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/taintvet/taintvet/internal/model"
)

// A Mention is a name, and where it was written.
type Mention struct {
	Name   model.Name
	Origin model.Origin
	// Key is the key that the name stands under.
	Key string
}

// Name turns any spelling of a symbol into path.Func or path.Type.Member. With
// a library, a name that starts with a dot or a slash is relative to it.
func Name(text, library string) (model.Name, error) {
	name := withoutTypeArguments(strings.TrimSpace(text))
	if inner, ok := strings.CutPrefix(name, "("); ok {
		name = strings.Replace(strings.TrimPrefix(inner, "*"), ").", ".", 1)
	}
	// Stack traces spell a method path.(*Type).Method.
	if pkg, method, ok := strings.Cut(name, ".(*"); ok {
		name = pkg + "." + strings.Replace(method, ").", ".", 1)
	}
	if strings.IndexAny(name, "./") == 0 {
		name = library + name
	}
	stray := func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune(`()[]\?"'`, r)
	}
	last := name[strings.LastIndexByte(name, '/')+1:]
	switch {
	case strings.ContainsFunc(name, stray), strings.IndexAny(name, "./") == 0, strings.HasSuffix(name, "."),
		!strings.ContainsAny(last, ".*}"), strings.HasPrefix(name, "*") && !strings.HasPrefix(name, "**"):
		return "", fmt.Errorf("bad name %q; give the whole import path, as in example.com/app/pkg.Func or (*example.com/app/pkg.Type).Method", text)
	case !doublestar.ValidatePattern(name):
		return "", fmt.Errorf("the braces in the name %q do not match", text)
	}
	return model.Name(name), nil
}

func withoutTypeArguments(name string) string {
	open, end := strings.IndexByte(name, '['), strings.LastIndexByte(name, ']')
	if open < 0 || end < open {
		return name
	}
	return name[:open] + name[end+1:]
}

// name is one name, which is noted among the decoder's mentions.
func (d *Decoder) name(key string, dst *Mention) Value {
	text := Text(into(&dst.Name, func(text string) (model.Name, error) { return Name(text, d.Library) }))
	return Value{func(n *yaml.Node) error {
		if err := text.read(n); err != nil {
			return err
		}
		dst.Key = key
		if d.Library == "" {
			dst.Origin = model.Origin{File: d.File, Line: n.Line, Column: n.Column}
		}
		d.Mentions = append(d.Mentions, *dst)
		return nil
	}, text.schema}
}

// typeName is a name, or that of a basic type.
func (d *Decoder) typeName(key string, dst *Mention) Value {
	declared := d.name(key, dst)
	return Value{func(n *yaml.Node) error {
		predeclared, ok := types.Universe.Lookup(n.Value).(*types.TypeName)
		if !ok {
			return declared.read(n)
		}
		basic, ok := predeclared.Type().(*types.Basic)
		if !ok {
			return fmt.Errorf("%s is an interface, and the condition tests the type that a value is made from; name that type", n.Value)
		}
		dst.Name = model.Name(types.Typ[basic.Kind()].Name()) // byte is uint8
		return nil
	}, declared.schema}
}

// subjects holds the names that an entry is about. Each makes one entry.
type subjects []Mention

func (d *Decoder) subject(dst *subjects, key, doc string) Key {
	return Key{key, doc, appended((*[]Mention)(dst), func(m *Mention) Value { return d.name(key, m) })}
}

// under returns the name, if it stands under key.
func (m Mention) under(key string) model.Name {
	if m.Key != key {
		return ""
	}
	return m.Name
}
