package oracle

// A kind is a type that variables have. Constructs keep each one safe to use:
// nothing is nil, and a slice has at least two elements.
type kind struct {
	name, goType string
	// places are assignable strings in a variable, which stands as @; reads are the others.
	places, reads []string
}

var kinds = []*kind{
	{"str", "string", []string{"@"}, nil},
	{"ptr", "*string", []string{"*@"}, nil},
	{"rec", "kit.Box", []string{"@.A", "@.B"}, nil},
	{"box", "*kit.Box", []string{"@.A", "@.B"}, []string{"@.Get()"}},
	{"nest", "*kit.Nest", []string{"@.A", "@.B", "@.In.A", "@.In.B", "@.List[0]"}, []string{"@.Get()"}},
	{"arr", "[2]string", []string{"@[0]", "@[1]"}, nil},
	{"list", "[]string", []string{"@[0]", "@[1]", "@[len(@)-1]"}, nil},
	{"boxes", "[]*kit.Box", []string{"@[0].A", "@[1].A", "@[1].B"}, nil},
	{"map", "map[string]string", []string{`@["a"]`, `@["b"]`}, nil},
	{"get", "func() string", nil, []string{"@()"}},
	{"set", "func(string)", nil, nil},
	{"conv", "func(string) string", nil, []string{`@("plain")`}},
	{"store", "kit.Store", nil, []string{"@.Get()"}},
	{"cell", "*kit.Cell[string]", []string{"@.V"}, []string{"@.Get()"}},
	{"hook", "*kit.Hook", nil, []string{`@.Call("plain")`}},
	{"any", "any", nil, []string{"kit.Text(@)"}},
	{"chan", "chan string", nil, []string{"kit.Poll(@)"}},
	{"ctx", "context.Context", nil, []string{"kit.Text(@.Value(kit.Key(0)))", "kit.Text(@.Value(kit.Key(1)))"}},
	{"sync", "*sync.Map", nil, []string{`kit.Lookup(@, "a")`, `kit.Lookup(@, "b")`}},
	{"buf", "*bytes.Buffer", nil, []string{"@.String()"}},
	{"seq", "iter.Seq[string]", nil, []string{"kit.First(@)"}},
}

var text = kinds[0]

// kindNamed returns nil for a word that names no kind.
func kindNamed(name string) *kind {
	for _, k := range kinds {
		if k.name == name {
			return k
		}
	}
	return nil
}

type variable struct {
	name string
	kind *kind
}
