package decode

import "testing"

func TestComputedPaths(t *testing.T) {
	for text, want := range map[string]struct{ parses, reads, writes bool }{
		"arg0":                  {true, true, true},
		"'/'":                   {true, true, false},
		"recv.#dir/arg0":        {true, true, false},
		"arg1/'..'/arg0":        {true, true, false},
		"shape(recv.#dir/arg0)": {true, true, false},
		"result0/arg0":          {true, false, false},
		"arg0/":                 {},
		"/arg0":                 {},
		"shape(arg0":            {},
		"shape()":               {},
	} {
		p, err := Path(text)
		if (err == nil) != want.parses {
			t.Errorf("%s: the error is %v", text, err)
		} else if err == nil && ((readable(p) == "") != want.reads || (writable(p) == "") != want.writes) {
			t.Errorf("%s: reading gives %q, and writing %q", text, readable(p), writable(p))
		}
	}
}
