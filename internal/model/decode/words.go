package decode

import (
	"errors"
	"fmt"
	"strings"

	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// An Enum is a closed set of words, which may be written in any letter case.
type Enum[T any] struct {
	Noun  string
	Words []Word[T]
}

// A Word is a spelling and its meaning.
type Word[T any] struct {
	Text  string
	Value T
}

// Parse returns the meaning of a word.
func (e Enum[T]) Parse(text string) (T, error) {
	for _, w := range e.Words {
		if strings.EqualFold(w.Text, strings.TrimSpace(text)) {
			return w.Value, nil
		}
	}
	var zero T
	return zero, Unknown(e.Noun, text, e.texts())
}

func (e Enum[T]) texts() (texts []string) {
	for _, w := range e.Words {
		texts = append(texts, w.Text)
	}
	return texts
}

// Into is one of the words, whose meaning is stored in dst.
func (e Enum[T]) Into(dst *T) Value {
	return Value{Text(into(dst, e.Parse)).read, func() *Schema { return &Schema{Enum: e.texts()} }}
}

// Union is a list of words that stand for sets, which are added to dst.
func Union[T ~uint16](e Enum[T], dst *T) Value { return List(member(e, dst)) }

func member[T ~uint16](e Enum[T], dst *T) func() Value {
	return func() Value {
		var one T
		return e.Into(&one).Then(func() error {
			*dst |= one
			return nil
		})
	}
}

func enumOf[M fmt.Stringer, T any](noun string, members []M, meaning func(M) T) Enum[T] {
	e := Enum[T]{Noun: noun}
	for _, m := range members {
		e.Words = append(e.Words, Word[T]{m.String(), meaning(m)})
	}
	return e
}

// The words for kinds and rules, one by one and as sets.
var (
	Kind  = enumOf("kind", sources.All.List(), func(k sources.Kind) sources.Kind { return k })
	Kinds = enumOf("kind", sources.All.List(), func(k sources.Kind) sources.Kinds { return sources.Of(k) })
	Rule  = enumOf("rule", sinks.All.List(), func(r sinks.Rule) sinks.Rule { return r })
	// Rules lists the groups first.
	Rules = Enum[sinks.Rules]{"rule", append([]Word[sinks.Rules]{
		{"file", sinks.Of(sinks.FileWrite, sinks.FileRead)},
		{"http", sinks.Of(sinks.HTTPURL, sinks.HTTPPath, sinks.HTTPHeader)},
	}, enumOf("rule", sinks.All.List(), func(r sinks.Rule) sinks.Rules { return sinks.Of(r) }).Words...)}
)

// Sanitizable returns an error if only a person can clear one of the rules (K6).
func Sanitizable(rules sinks.Rules) error {
	for _, rule := range rules.List() {
		if !rule.Sanitizable() {
			return fmt.Errorf("no sanitizer clears %s, only a confirmation does; declare one, or accept the flow with a reason", rule)
		}
	}
	return nil
}

// Reason returns the reason for an exception, on one line (E1).
func Reason(text string) (string, error) {
	reason := strings.Join(strings.Fields(text), " ")
	if reason == "" {
		return "", errors.New("an exception needs a reason; say why this is safe")
	}
	return reason, nil
}

func flag(dst *bool) Value {
	truth := Enum[bool]{"value", []Word[bool]{{"true", true}, {"false", false}}}
	return scalar(into(dst, truth.Parse), "boolean")
}

// constant is the text of a Go constant.
func constant(dst *string) Value {
	return scalar(func(text string) error {
		*dst = text
		return nil
	}, "string", "boolean", "number")
}
