package config

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/model/decode"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// An Action is what is done with the findings of a rule.
type Action uint8

// The actions.
const (
	Block Action = iota + 1
	Warn
	Off
)

// String returns the name that users write.
func (a Action) String() string { return [...]string{Block: "block", Warn: "warn", Off: "off"}[a] }

// never is a severity that no finding has.
const never = sinks.High + 1

var (
	actions = decode.Enum[Action]{Noun: "action", Words: []decode.Word[Action]{
		{Text: "block", Value: Block}, {Text: "warn", Value: Warn}, {Text: "off", Value: Off},
	}}
	profiles = decode.Enum[bool]{Noun: "profile", Words: []decode.Word[bool]{
		{Text: "default"}, {Text: "strict", Value: true},
	}}
	scopes = decode.Enum[bool]{Noun: "scope", Words: []decode.Word[bool]{
		{Text: "thread"}, {Text: "run", Value: true},
	}}
	gates = decode.Enum[sinks.Severity]{Noun: "severity", Words: []decode.Word[sinks.Severity]{
		{Text: "low", Value: sinks.Low}, {Text: "medium", Value: sinks.Medium},
		{Text: "high", Value: sinks.High}, {Text: "never", Value: never},
	}}
)

// settings is a config as it was written.
type settings struct {
	strict, runScope   bool
	failOn             sinks.Severity
	trust, distrust    sources.Kinds
	rules              []ruleSetting // in the order of decode.Rules, so that a rule overrides its group
	exclude, protected []string
	entries            decode.Decoder
}

// A ruleSetting has zero for what was not written.
type ruleSetting struct {
	action Action
	kinds  sources.Kinds
}

func (s *settings) grammar() decode.Value {
	notBoth := func() error {
		if both := (s.trust & s.distrust).List(); len(both) > 0 {
			return fmt.Errorf("%s is under both trust and distrust; remove one", both[0])
		}
		return nil
	}
	return decode.Mapping(append([]decode.Key{
		{Name: "version", Doc: "The version of this format: 1.", Value: decode.Number(checkVersion)},
		{Name: "profile", Doc: "strict adds the kinds request and process, the rule log, and the content of every file.", Value: profiles.Into(&s.strict)},
		{Name: "scope", Doc: "With run, tables, stores and the operator's files carry no taint between turns.", Value: scopes.Into(&s.runScope)},
		{Name: "fail-on", Doc: "The lowest severity that blocks.", Value: gates.Into(&s.failOn)},
		{Name: "trust", Doc: "Kinds of source to turn off.", Value: decode.Union(decode.Kinds, &s.trust).Then(notBoth)},
		{Name: "distrust", Doc: "Kinds of source to turn on: request, process.", Value: decode.Union(decode.Kinds, &s.distrust).Then(notBoth)},
		{Name: "rules", Doc: "What each rule does, and for which kinds.", Value: s.ruleGrammar()},
		{Name: "exclude", Doc: "Globs, relative to this file, of files whose findings are left out.", Value: globs(&s.exclude)},
		{Name: "protected", Doc: "Globs of paths that may be written only after a confirmation; ~ is the home directory.", Value: globs(&s.protected)},
	}, s.entries.Sections()...))
}

func checkVersion(text string) error {
	if text != "1" {
		return fmt.Errorf("this taintvet reads version 1 of the config, not %q; upgrade taintvet", text)
	}
	return nil
}

func (s *settings) ruleGrammar() decode.Value {
	s.rules = make([]ruleSetting, len(decode.Rules.Words))
	var keys []decode.Key
	for i, word := range decode.Rules.Words {
		r := &s.rules[i]
		long := []decode.Key{{Name: "action", Doc: "block by default.", Value: actions.Into(&r.action)}}
		if !word.Value.Has(sinks.ProtectedPath) {
			long = append(long, decode.Key{Name: "sources", Doc: "The kinds to report.", Value: decode.Union(decode.Kinds, &r.kinds).Then(func() error {
				if r.kinds == 0 {
					return errors.New("the list is empty; to turn the rule off, write off")
				}
				return nil
			})})
		}
		keys = append(keys, decode.Key{Name: word.Text, Value: decode.Either(actions.Into(&r.action), decode.Mapping(long))})
	}
	return decode.Mapping(keys)
}

func globs(dst *[]string) decode.Value {
	return decode.List(func() decode.Value {
		return decode.Text(func(text string) error {
			glob := strings.ReplaceAll(strings.TrimSpace(text), `\`, "/")
			if glob == "" || !doublestar.ValidatePattern(glob) {
				return fmt.Errorf("bad glob %q; want a path, with * for a part of a name and ** for any directories", text)
			}
			if strings.HasPrefix(glob, "!") {
				return fmt.Errorf("the glob %q cannot be negated; list the paths themselves", text)
			}
			*dst = append(*dst, path.Clean(glob))
			return nil
		})
	})
}

func (s *settings) override(o Overrides) (err error) {
	if o.Profile != "" {
		if s.strict, err = profiles.Parse(o.Profile); err != nil {
			return fmt.Errorf("-profile: %w", err)
		}
	}
	if o.FailOn != "" {
		if s.failOn, err = gates.Parse(o.FailOn); err != nil {
			return fmt.Errorf("-fail-on: %w", err)
		}
	}
	trust, err := union(decode.Kinds, words(strings.Join(o.Trust, ",")))
	if err != nil {
		return fmt.Errorf("-trust: %w", err)
	}
	s.trust |= trust
	return nil
}

// resolve fills in the defaults of the profile.
func (s *settings) resolve() (model.Policy, [sinks.NumRules]Action) {
	p := model.Policy{AnyContent: s.strict, RunScope: s.runScope, Protected: s.protected, User: &s.entries.Set}
	on := sources.All
	if !s.strict {
		on = on&^sources.Of(sources.Request, sources.Process) | s.distrust
	}
	var acts [sinks.NumRules]Action
	for _, rule := range sinks.All.List() {
		var r ruleSetting
		for i, word := range decode.Rules.Words {
			if word.Value.Has(rule) {
				r = ruleSetting{cmp.Or(s.rules[i].action, r.action), cmp.Or(s.rules[i].kinds, r.kinds)}
			}
		}
		// Naming a rule's sources turns it on.
		if rule == sinks.Log && !s.strict && r == (ruleSetting{}) {
			r.action = Off
		}
		acts[rule] = cmp.Or(r.action, Block)
		switch {
		case acts[rule] == Off:
		case rule == sinks.ProtectedPath:
			p.Kinds[rule] = sources.All
		case rule == sinks.FileRead, rule == sinks.HTTPPath, rule == sinks.SQL:
			p.Kinds[rule] = cmp.Or(r.kinds, on&^sources.Of(sources.File)) &^ s.trust
		default:
			p.Kinds[rule] = cmp.Or(r.kinds, on) &^ s.trust
		}
	}
	return p, acts
}
