package decode

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Value is a part of the grammar, bound to the variable that it fills.
type Value struct {
	read   func(*yaml.Node) error
	schema func() *Schema
}

func (v Value) from(n *yaml.Node) error {
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	return at(n, v.read(n))
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// Then returns a value that also calls done, once it has been read.
func (v Value) Then(done func() error) Value {
	return Value{func(n *yaml.Node) error {
		if err := v.read(n); err != nil {
			return err
		}
		return done()
	}, v.schema}
}

// Text is a scalar, which is given to set as it was written.
func Text(set func(string) error) Value { return scalar(set, "string") }

// Number is a scalar that editors should take for a whole number.
func Number(set func(string) error) Value { return scalar(set, "integer") }

func scalar(set func(string) error, types ...string) Value {
	return Value{func(n *yaml.Node) error {
		switch {
		case isNull(n):
			return errors.New("a value is missing")
		case n.Kind != yaml.ScalarNode:
			return errors.New("want one value here; if it is text with braces or brackets, put quotes around it")
		}
		return set(n.Value)
	}, func() *Schema { return &Schema{Type: types} }}
}

// into returns a setter that stores what parse makes of the text.
func into[T any](dst *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*dst, err = parse(text)
		return err
	}
}

// List is a sequence, or a single item that stands for a sequence of one. It
// calls item for each.
func List(item func() Value) Value {
	return Value{func(n *yaml.Node) error {
		if isNull(n) {
			return nil
		}
		if n.Kind != yaml.SequenceNode {
			return item().from(n)
		}
		for _, child := range n.Content {
			if err := item().from(child); err != nil {
				return err
			}
		}
		return nil
	}, func() *Schema {
		one := item().schema()
		return &Schema{AnyOf: []*Schema{{Type: []string{"array", "null"}, Items: one}, one}}
	}}
}

// filled is a List that may not be empty, where that would silently mean the default.
func filled(item func() Value) Value {
	list := List(item)
	return Value{func(n *yaml.Node) error {
		if isNull(n) || n.Kind == yaml.SequenceNode && len(n.Content) == 0 {
			return errors.New("the list is empty; fill it, or remove its key")
		}
		return list.read(n)
	}, list.schema}
}

// Either is long where a mapping is written, and otherwise short.
func Either(short, long Value) Value {
	return Value{func(n *yaml.Node) error {
		if n.Kind == yaml.MappingNode {
			return long.read(n)
		}
		return short.read(n)
	}, func() *Schema { return &Schema{AnyOf: []*Schema{short.schema(), long.schema()}} }}
}

// A Key is one key of a mapping.
type Key struct {
	Name, Doc string
	Value     Value
}

// A Need says that a mapping has exactly one of these keys.
type Need []string

// Mapping is a mapping with some of the keys, and no others.
func Mapping(keys []Key, needs ...Need) Value {
	return Value{func(n *yaml.Node) error {
		if n.Kind != yaml.MappingNode && !isNull(n) {
			return fmt.Errorf("want key: value pairs here, with keys from %s", strings.Join(keyNames(keys), ", "))
		}
		seen := map[string]int{}
		for pair := range slices.Chunk(n.Content, 2) {
			name, value := pair[0], pair[1]
			i := slices.IndexFunc(keys, func(k Key) bool { return k.Name == name.Value })
			if i < 0 {
				err := Unknown("key", name.Value, keyNames(keys))
				if n.Style&yaml.FlowStyle != 0 && isNull(value) {
					err = fmt.Errorf("%w (inside braces, text with a comma needs quotes, and a colon needs a space after it)", err)
				}
				return at(name, err)
			}
			if line, twice := seen[name.Value]; twice {
				return at(name, fmt.Errorf("the key %q is already on line %d; merge the two", name.Value, line))
			}
			seen[name.Value] = name.Line
			if err := keys[i].Value.from(value); err != nil {
				return err
			}
		}
		for _, need := range needs {
			if err := need.check(seen); err != nil {
				return err
			}
		}
		return nil
	}, func() *Schema { return mappingSchema(keys, needs) }}
}

func (need Need) check(seen map[string]int) error {
	var given []string
	for _, name := range need {
		if _, ok := seen[name]; ok {
			given = append(given, name)
		}
	}
	switch len(given) {
	case 0:
		return fmt.Errorf("this entry needs the key %s", alternatives(need))
	case 1:
		return nil
	}
	return fmt.Errorf("the keys %s and %s exclude each other; write one entry for each", given[0], given[1])
}

func keyNames(keys []Key) (names []string) {
	for _, k := range keys {
		names = append(names, k.Name)
	}
	return names
}
