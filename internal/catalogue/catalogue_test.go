package catalogue

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/taintvet/taintvet/internal/model"
)

func TestBuiltinParses(t *testing.T) {
	libraries, err := Libraries()
	if err != nil {
		t.Fatal(err)
	}
	if len(libraries) == 0 {
		t.Fatal("the catalogue is empty")
	}
}

func sample(files map[string]string) *index {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys["catalogue/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return newIndex(folder{"sources", fsys})
}

func TestLookup(t *testing.T) {
	x := sample(map[string]string{
		"a.io+sdk.yaml":     "name: SDK\nsources: [{func: /chat.Client.New}]",
		"a.io+sdk+sub.yaml": "sources: [{func: .Get}]",
		"a.io+bad.yaml":     "sources: [{fnuc: .Get}]",
		"slices.yaml":       "sources: [{func: .F}]",
		"libraries.txt":     "# note\r\nb.io/plain\r\nb.io/text pure # why\r\nb.io/text/io\r\nc.io/fork => a.io/sdk\r\nslices source\r\na.io/sdk/tools source\r\n",
	})
	for _, tt := range []struct {
		pkg      string
		modelled bool
		subjects []model.Name
	}{
		{"a.io/sdk", true, []model.Name{"a.io/sdk/chat.Client.New"}},
		{"a.io/sdk/v3/chat", true, []model.Name{"a.io/sdk/chat.Client.New"}},
		{"a.io/sdk/sub", true, []model.Name{"a.io/sdk/sub.Get", "a.io/sdk/chat.Client.New"}},
		{"a.io/sdk/tools/x", false, []model.Name{"a.io/sdk/chat.Client.New"}},
		{"a.io/sdk-extra", false, nil},
		{"b.io/plain/x", true, nil},
		{"b.io/text/v2/x", true, []model.Name{"b.io/text/x.*"}},
		{"b.io/text/io", true, nil},
		{"c.io/fork/chat", true, []model.Name{"c.io/fork/chat.Client.New"}},
		{"slices", false, []model.Name{"slices.F"}},
		{"net/http", true, nil},
		{"myapp/tools", false, nil},
	} {
		sets, err := x.Sets(tt.pkg)
		if err != nil {
			t.Fatal(err)
		}
		var subjects []model.Name
		for _, set := range sets {
			for _, e := range set.Sources {
				subjects = append(subjects, e.Func)
			}
			for _, e := range set.Traits {
				subjects = append(subjects, e.Func)
			}
		}
		if got := x.Modelled(tt.pkg); got != tt.modelled || !slices.Equal(subjects, tt.subjects) {
			t.Errorf("%s: got %v %q, want %v %q", tt.pkg, got, subjects, tt.modelled, tt.subjects)
		}
	}
	if _, err := x.Sets("a.io/bad"); err == nil || !strings.Contains(err.Error(), "sources/catalogue/a.io+bad.yaml:1:") {
		t.Errorf("a broken file gives %v", err)
	}
}

func TestBrokenList(t *testing.T) {
	for _, line := range []string{"a.io/x puer", "a.io/x => a.io/missing"} {
		if _, err := sample(map[string]string{"libraries.txt": line}).Sets("fmt"); err == nil {
			t.Errorf("%q is accepted", line)
		}
	}
}

func TestStandardLibraryIsKnown(t *testing.T) {
	out, err := exec.Command("go", "list", "std").Output()
	if err != nil {
		t.Fatal(err)
	}
	for pkg := range strings.FieldsSeq(string(out)) {
		if !isStandard(pkg) {
			t.Errorf("%s is missing from isStandard", pkg)
		}
	}
}

// BenchmarkStart is what every package costs under go vet.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		newIndex(folders()...).Modelled("github.com/openai/openai-go/v3/responses")
	}
}
