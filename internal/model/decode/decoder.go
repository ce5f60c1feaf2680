package decode

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/taintvet/taintvet/internal/model"
)

// A Decoder collects the entries of one file.
type Decoder struct {
	// File goes into the origins of a user's entries.
	File string
	// Library is the import path that a catalogue file is about.
	Library string

	Set      model.Set
	Mentions []Mention
}

// Sections returns the top-level keys that hold entries.
func (d *Decoder) Sections() []Key {
	return []Key{
		{"sources", "Where untrusted data enters.", List(d.source)},
		{"sinks", "Where data enters a privileged operation.", List(d.sink)},
		{"flows", "How data moves through a function, in place of its body.", List(d.flow)},
		{"sanitizers", "Approved checks.", List(d.sanitizer)},
		{"confirmations", "Functions that ask a person.", List(d.confirmation)},
		{"stores", "What keeps data between turns.", List(d.store)},
		{"traits", "Plain facts about functions, fields and types.", List(d.trait)},
		{"trusted", "Functions and fields whose data is clean.", List(d.trusted)},
		{"bypasses", "Approved ways around a confirmation or a sanitizer.", List(d.bypass)},
		{"accept", "Flows that are accepted.", List(d.accept)},
	}
}

const funcDoc = "A function or method, or a list of them."

func (d *Decoder) when(dst *[]model.Condition) Key {
	return Key{"when", "Conditions that must all hold at the call.", appended(dst, d.condition)}
}

func (d *Decoder) condition(c *model.Condition) Value {
	var named Mention
	test := func(key, doc string, t model.Test, v Value) Key {
		return Key{key, doc, v.Then(func() error {
			c.Test = t
			if named.Name != "" {
				c.Text = string(named.Name)
			}
			return nil
		})}
	}
	bits := Number(into(&c.Bits, func(text string) (uint64, error) {
		n, err := strconv.ParseUint(text, 0, 64)
		if err != nil || n == 0 {
			return 0, fmt.Errorf("bad bits %q; want a number above zero, such as 3, 0o111 or 0x40", text)
		}
		return n, nil
	}))
	return Mapping([]Key{
		{"at", "The value to test.", path(&c.At)},
		test("has", "It is a constant with one of these bits.", model.Has, bits),
		test("lacks", "It is a constant with none of these bits.", model.Lacks, bits),
		test("may-have", "It is not known to lack these bits.", model.MayHave, bits),
		test("equals", "It is this constant.", model.Equals, constant(&c.Text)),
		test("differs", "It is not known to be this constant.", model.Differs, constant(&c.Text)),
		test("matches", "It is written in the call as a constant that this regexp matches.", model.Matches, Text(func(pattern string) error {
			c.Text = pattern
			_, err := regexp.Compile(pattern)
			return err
		})),
		test("type", "It is of this type, or points to it.", model.TypeIs, d.typeName("when", &named)),
		test("in", "It was read from this field.", model.In, d.name("when", &named)),
	}, Need{"at"}, Need{"has", "lacks", "may-have", "equals", "differs", "matches", "type", "in"})
}

// fit returns an error if a path starts at something that the subject does not have.
func fit(subject Mention, paths []model.Path) error {
	isField := subject.Key == "field"
	for _, p := range paths {
		switch p.Root {
		case model.Value:
			if !isField {
				return fmt.Errorf("only a field has a value; for %s, start the path at arg0, recv or result0", subject.Name)
			}
		case model.Arg, model.Args, model.Result, model.Results:
			if isField {
				return fmt.Errorf("the field %s has no arguments or results; start the path at value", subject.Name)
			}
		}
	}
	return nil
}

// each adds one entry for each subject, once the mapping has been read.
func each[E any](mapping Value, of *subjects, dst *[]E, entry func(Mention) (E, error)) Value {
	return mapping.Then(func() error {
		for _, subject := range *of {
			e, err := entry(subject)
			if err != nil {
				return err
			}
			*dst = append(*dst, e)
		}
		return nil
	})
}
