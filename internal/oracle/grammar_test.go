package oracle

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"
)

// A construct is a few lines of Go with holes:
//
//	$box, $str...  a variable of that kind that is in scope
//	$Box1, $Str1   a new one; at the start of a line it outlives the block that the line opens
//	$val           a string: a variable, a constant or a call of the source
//	$at            an assignable string: a variable, a field, an element...
//	$check(x)      a condition on x, sound or not
//	sink(x)        a call of the sink, at most one on a line
//	$body          any statements; $few is at most one
//	$n             a number that makes names unique
//
// Holes with the same digit are filled alike. A line that ends in { opens a
// scope, and one that starts with } closes it.
type construct struct {
	name, text string
	needs      []*kind
	nests      bool
}

var hole = regexp.MustCompile(`\$([A-Za-z]+)(\d?)`)

type grammar struct {
	carriers, memory, control, guards, checks []construct
	// makers holds the constructs named "new KIND ...", which need no variable of that kind.
	makers map[*kind][]construct
	// kit holds declarations by name. Each program has its own copy of those it uses.
	kit   map[string]string
	stubs []txtar.File
}

func loadGrammar() (*grammar, error) {
	files := map[string][]txtar.File{}
	for _, name := range []string{"carriers", "memory", "control", "guards", "checks", "kit", "stubs"} {
		archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
		if err != nil {
			return nil, err
		}
		files[name] = archive.Files
	}
	g := &grammar{
		carriers: constructs(files["carriers"]), memory: constructs(files["memory"]), control: constructs(files["control"]),
		guards: constructs(files["guards"]), checks: constructs(files["checks"]),
		makers: map[*kind][]construct{}, kit: map[string]string{}, stubs: files["stubs"],
	}
	for _, c := range g.memory {
		if words := strings.Fields(c.name); words[0] == "new" {
			k := kindNamed(words[1])
			g.makers[k] = append(g.makers[k], c)
		}
	}
	for _, f := range files["kit"] {
		g.kit[f.Name] = string(f.Data)
	}
	return g, nil
}

func constructs(files []txtar.File) (list []construct) {
	for _, f := range files {
		c := construct{name: f.Name, text: strings.TrimSpace(string(f.Data))}
		for _, m := range hole.FindAllStringSubmatch(c.text, -1) {
			if k := kindNamed(m[1]); k != nil && !slices.Contains(c.needs, k) {
				c.needs = append(c.needs, k)
			}
			c.nests = c.nests || m[1] == "body"
		}
		list = append(list, c)
	}
	return list
}
