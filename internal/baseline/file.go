package baseline

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/taintvet/taintvet/internal/config"
)

const (
	version  = 1
	maxCount = 1 << 20
)

type document struct {
	Version int      `json:"version"`
	Entries []record `json:"entries"`
}

type record struct {
	Flow
	// Count is left out when it is 1.
	Count int `json:"count,omitempty"`
}

// DefaultFile returns where runs look for a baseline when none is named.
func DefaultFile(cfg *config.Config) string {
	return filepath.Join(cfg.Root, ".taintvet-baseline.json")
}

// Load reads the named file, or else the default one. It returns nil if no
// file is named and the default one does not exist.
func Load(cfg *config.Config, file string) (*Baseline, error) {
	name := cmp.Or(file, DefaultFile(cfg))
	data, err := os.ReadFile(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) && file == "":
		return nil, nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%w; write it with `taintvet baseline -baseline %s`", err, file)
	case err != nil:
		return nil, err
	}
	b, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	b.File = name
	return b, nil
}

// Decode reads the stored form.
func Decode(data []byte) (*Baseline, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// The version comes first, since a later format may give the entries any shape.
	var head struct{ Version int }
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, damaged(data, err)
	}
	if head.Version > version {
		return nil, fmt.Errorf("the baseline has format version %d, and this taintvet reads only version %d; upgrade taintvet", head.Version, version)
	}
	if head.Version != version {
		return nil, damaged(data, errors.New("it has no valid format version"))
	}
	var doc document
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&doc); err != nil {
		return nil, damaged(data, err)
	}
	b := &Baseline{counts: map[Flow]int{}}
	for i, r := range doc.Entries {
		b.counts[r.Flow] += cmp.Or(r.Count, 1)
		if r.Rule == "" || r.Count < 0 || r.Count > maxCount || b.counts[r.Flow] > maxCount {
			return nil, damaged(data, fmt.Errorf("entry %d needs a rule, and a count from 1 to %d", i+1, maxCount))
		}
	}
	return b, nil
}

func damaged(data []byte, cause error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](cause); ok {
		cause = fmt.Errorf("line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), cause)
	}
	return fmt.Errorf("the baseline is damaged (%w); repair it, as after a merge conflict, or delete it and run `taintvet baseline`", cause)
}

// Encode returns the stored form: sorted, with one flow a line, so that diffs and merges work on whole flows.
func (b *Baseline) Encode() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "{\n  \"version\": %d,\n  \"entries\": [", version)
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for i, f := range b.Flows() {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString("\n    ")
		r := record{Flow: f}
		if n := b.Count(f); n > 1 {
			r.Count = n
		}
		_ = encoder.Encode(r) // strings and an int cannot fail
		out.Truncate(out.Len() - 1)
	}
	out.WriteString("\n  ]\n}\n")
	return out.Bytes()
}

// Hash returns hex that changes whenever the flows do.
func (b *Baseline) Hash() string { return fmt.Sprintf("%x", sha256.Sum256(b.Encode())) }

// Write replaces the file in one step, so that a crash leaves the old one whole.
func (b *Baseline) Write(file string) error {
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target
	}
	temp, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(b.Encode())
	if err := errors.Join(err, temp.Chmod(0o644), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), file)
}
