package vet

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/taintvet/taintvet/internal/unit"
)

// go vet hands a unit only the facts of its direct imports. To forward every
// graph through every importer would cost their product. But go's build cache
// names a file by the hash of its content, and go vet has found or put there the
// fact of every dependency before it starts a unit. So a unit that sees an
// import's fact there passes on the hash alone. Anywhere else, it copies.

// buildCache returns go's cache directory, or "" if a program keeps the cache.
func buildCache() string {
	if os.Getenv("GOCACHEPROG") != "" {
		return ""
	}
	return os.Getenv("GOCACHE")
}

func holderOf(data []byte) string {
	sum := sha256.Sum256(data)
	return string(sum[:])
}

func holderFile(holder string) string {
	name := hex.EncodeToString([]byte(holder))
	return filepath.Join(buildCache(), name[:2], name+"-d")
}

func openHolder(holder string) (*unit.Fact, error) {
	data, err := os.ReadFile(holderFile(holder))
	if err != nil || holderOf(data) != holder {
		return nil, fmt.Errorf("%s is missing or damaged; run go vet again with -a", holderFile(holder))
	}
	return unit.Decode(data)
}

// importFacts merges the facts of the imports, which are paths as written.
func (j *job) importFacts(imports []string) (*unit.Fact, error) {
	slices.Sort(imports)
	var facts []*unit.Fact
	for _, written := range slices.Compact(imports) {
		path := j.ImportMap[written]
		if j.Standard[path] && !unit.ReadsStandard(path) || written == "unsafe" || written == "C" {
			continue
		}
		if j.PackageVetx[path] == "" {
			return nil, fmt.Errorf("not analysed, because its import %s could not be", written)
		}
		data, err := os.ReadFile(j.PackageVetx[path])
		if err != nil {
			return nil, err
		}
		fact, err := unit.Decode(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", j.PackageVetx[path], err)
		}
		if buildCache() != "" {
			holder := holderOf(data)
			if info, err := os.Stat(holderFile(holder)); err == nil && info.Size() == int64(len(data)) {
				fact = fact.HeldBy(holder)
			}
		}
		facts = append(facts, fact)
	}
	return unit.Merge(facts), nil
}
