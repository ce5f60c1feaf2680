package sanitizers

import (
	"testing"

	"github.com/taintvet/taintvet/internal/model"
)

const (
	argument  = model.IsArgument | model.SplitsWord | model.BreaksQuote
	file      = model.Escapes | model.IsParent
	segment   = file | model.AltersPath
	word      = argument | segment | model.IsQuery | model.IsHeader
	allowList = model.AllHazards &^ model.NeedsPerson
)

var matches = map[string]model.Hazards{
	`^[a-z0-9_]+$`:      word,
	`(?i)\A[a-z]*\z`:    word,
	`^[a-z]{2}$`:        word,
	`^a+$|^b+$`:         word,
	`^\pL+$`:            word &^ model.IsHeader,
	`^[a-z][a-z0-9-]*$`: word &^ model.IsQuery,
	`^[a-z]+\.txt$`:     word &^ model.IsQuery,
	`^[a-z0-9-]+$`:      segment | model.IsHeader,
	`^[a-z]*-x$`:        segment | model.IsHeader,
	`^[a-z][a-z ]*$`:    segment,
	`^[a-z.]+$`:         argument | model.Escapes | model.IsHeader,
	`^[a-z%]+$`:         argument | file | model.IsHeader,
	`^[a-z./]{3,}$`:     argument,
	`^(get|list)$`:      allowList,
	`^(?i:a|b|c)-x?$`:   allowList,
	`[a-z]+`:            0,
	`^[a-z]+`:           0,
	`(?m)^[a-z]+$`:      0,
	`^get|list$`:        0,
	`^[a-z]+$|`:         0,
	`^.+$`:              0,
	`(`:                 0,
}

var replacements = map[[2]string]model.Hazards{
	{`[^a-zA-Z0-9]+`, "_"}: word,
	{`\W`, ""}:             word,
	{`([^a-z]*)`, ""}:      word,
	{`[^a-z]`, "-"}:        segment | model.IsHeader,
	{`[^a-z.]`, ""}:        argument | model.Escapes | model.IsHeader,
	{`[^a-z]`, "/"}:        argument,
	{`[^a-z]`, "$0"}:       0,
	{`[^a-z]*?`, ""}:       0,
	{`[^a-z]{2}`, ""}:      0,
	{`^[^a-z]+`, ""}:       0,
	{`\s+`, "_"}:           0,
}

func TestMayHold(t *testing.T) {
	for _, c := range []struct {
		pattern, text string
		atStart, want bool
	}{
		{`^[a-z][a-z,-]*$`, ",-", false, true},
		{`^[a-z][a-z,-]*$`, "-", true, false},
		{`^[a-z][a-z,-]*$`, AnyRune + "-", true, true},
		{`^[a-z-]+/[a-z][a-z-]*$`, "/-", false, false},
		{`^[a-z]+\.zip$`, "..", false, false},
		{`^[a-z.]+\.zip$`, "..", true, true},
		{`(?i)^v.$`, "V-", true, true},
		{`(`, "-", false, true},
	} {
		if got := MayHold(c.pattern, c.text, c.atStart); got != c.want {
			t.Errorf("MayHold(%#q, %q, %t) = %t", c.pattern, c.text, c.atStart, got)
		}
	}
}

func TestMatch(t *testing.T) {
	for pattern, want := range matches {
		if got := Match(pattern); got != want {
			t.Errorf("Match(%#q) = %b, want %b", pattern, got, want)
		}
	}
}

func TestReplace(t *testing.T) {
	for r, want := range replacements {
		if got := Replace(r[0], r[1]); got != want {
			t.Errorf("Replace(%#q, %q) = %b, want %b", r[0], r[1], got, want)
		}
	}
}

func constant(text string) model.Shape { return model.Shape{{Kind: model.Constant, Text: text}} }

func TestPrefix(t *testing.T) {
	const url, path = model.Hosts | model.AltersPath, model.ExtendsHost
	for _, tt := range []struct {
		prefix  model.Shape
		cleaned bool
		want    model.Hazards
	}{
		{constant("/srv/"), true, file | path},
		{constant("/srv/"), false, path},
		{constant("/srv"), true, path},
		{constant("/"), true, path},
		{constant("../"), true, 0},
		{constant("https://h/"), false, url},
		{constant("https://h"), false, 0},
		{append(model.Shape{{}}, constant("/")...), true, file | url},
		{model.Shape{{}}, true, 0},
		{nil, true, 0},
	} {
		if got := Prefix(tt.prefix, tt.cleaned); got != tt.want {
			t.Errorf("Prefix(%v, %v) = %b, want %b", tt.prefix, tt.cleaned, got, tt.want)
		}
	}
}
