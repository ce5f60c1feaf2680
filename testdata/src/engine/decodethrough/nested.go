package decodethrough

import (
	"encoding/json"
	"os"
)

type (
	reply struct {
		Blocks []block
		Local  block `json:"-"`
		Kept   *task `json:"-"`
	}
	block  struct{ Content interface{ apply() } }
	remove struct{ Path string }
)

func (r *remove) apply() {
	os.Remove(r.Path) // want "file-write"
}

func (b *block) UnmarshalJSON(data []byte) error {
	r := new(remove)
	b.Content = r
	return json.Unmarshal(data, r)
}

func Union() {
	kept := &task{"notes.txt"}
	r := reply{Kept: kept}
	json.Unmarshal(model(), &r)
	for _, b := range r.Blocks {
		b.Content.apply()
		os.Remove(b.Content.(*remove).Path) // want "file-write"
	}
	os.Remove(kept.Path) // ok
}
