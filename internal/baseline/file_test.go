package baseline_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/baseline"
)

const stored = `{
  "version": 1,
  "entries": [
    {"rule":"exec","func":"a.F","sink":"os/exec.Command","code":"exec.Command(<-c)","source":"llm","entry":"a.G","count":2},
    {"rule":"protected-path","func":"b.F","sink":"os.Remove","code":"os.Remove(p)"}
  ]
}
`

func TestDecodeTakesFilesAsEditorsSaveThem(t *testing.T) {
	b, err := baseline.Decode([]byte("\ufeff" + strings.ReplaceAll(stored, "\n", "\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	if got := string(b.Encode()); got != stored || b.Len() != 3 {
		t.Errorf("%d flows, want 3, stored as\n%s", b.Len(), got)
	}
}

var refused = map[string]string{
	``:                                      "damaged",
	`{}`:                                    "no valid format version",
	`{"version":2,"entries":7}`:             "upgrade taintvet",
	`{"version":1,"entires":[]}`:            `unknown field "entires"`,
	`{"version":1} {}`:                      "line 1",
	`{"version":1,"entries":[{}]}`:          "entry 1 needs a rule",
	strings.Replace(stored, ":2", ":-1", 1): "entry 1 needs",
}

func TestDecodeNamesTheFault(t *testing.T) {
	for data, want := range refused {
		if _, err := baseline.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Decode(%q) = %v, want %q", data, err, want)
		}
	}
}

// FuzzDecode checks that whatever is accepted is written back without loss.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(stored))
	for data := range refused {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		b, err := baseline.Decode(data)
		if err != nil {
			return
		}
		again, err := baseline.Decode(b.Encode())
		if err != nil {
			t.Fatalf("its own output is refused: %v", err)
		}
		if b.Minus(again).Len() != 0 || !bytes.Equal(again.Encode(), b.Encode()) {
			t.Errorf("changed in a round trip:\n%s\n%s", b.Encode(), again.Encode())
		}
	})
}
