// This module stands apart because safeopen has no tagged release, and not
// every module proxy serves it.
package safeopen_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/safeopen"
)

// TestFileStaysUnderRoot wants no name to read, change or create a file outside the directory.
func TestFileStaysUnderRoot(t *testing.T) {
	read := func(open func(dir, name string) (*os.File, error)) func(dir, name string) ([]byte, error) {
		return func(dir, name string) ([]byte, error) {
			f, err := open(dir, name)
			if err != nil {
				return nil, err
			}
			text := make([]byte, 16)
			n, _ := f.Read(text)
			return text[:n], f.Close()
		}
	}
	truncate := func(open func(string, string, int, os.FileMode) (*os.File, error)) func(dir, name string) ([]byte, error) {
		return read(func(dir, name string) (*os.File, error) {
			return open(dir, name, os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
		})
	}
	write := func(put func(string, string, []byte, os.FileMode) error) func(dir, name string) ([]byte, error) {
		return func(dir, name string) ([]byte, error) { return nil, put(dir, name, nil, 0o600) }
	}
	for function, use := range map[string]func(dir, name string) ([]byte, error){
		"OpenAt": read(safeopen.OpenAt), "OpenBeneath": read(safeopen.OpenBeneath),
		"CreateAt": read(safeopen.CreateAt), "CreateBeneath": read(safeopen.CreateBeneath),
		"OpenFileAt": truncate(safeopen.OpenFileAt), "OpenFileBeneath": truncate(safeopen.OpenFileBeneath),
		"ReadFileAt": safeopen.ReadFileAt, "ReadFileBeneath": safeopen.ReadFileBeneath,
		"WriteFileAt": write(safeopen.WriteFileAt), "WriteFileBeneath": write(safeopen.WriteFileBeneath),
	} {
		outer := t.TempDir()
		root, secret := filepath.Join(outer, "root"), filepath.Join(outer, "a")
		if err := errors.Join(
			os.MkdirAll(filepath.Join(root, "dir"), 0o700), os.WriteFile(filepath.Join(root, "a"), nil, 0o600),
			os.WriteFile(secret, []byte("secret"), 0o600), os.Symlink(outer, filepath.Join(root, "up")), os.Symlink(secret, filepath.Join(root, "link")),
		); err != nil {
			t.Fatal(err)
		}
		// A name climbs one level at most, so one that does get out stays in the test's directory.
		pieces, random, passed := []string{"a", "a", "dir", "up", "link", ".", "new", ""}, rand.New(rand.NewPCG(1, 2)), 0
		for range 2000 {
			name := []string{"", "", "../", "dir/../../", outer + "/"}[random.IntN(5)]
			for range random.IntN(3) {
				name += pieces[random.IntN(len(pieces)-1)] + "/"
			}
			name += pieces[random.IntN(len(pieces))]
			seen, err := use(root, name)
			if err == nil {
				passed++
			}
			left, _ := os.ReadFile(secret)
			if entries, _ := os.ReadDir(outer); string(seen) == "secret" || string(left) != "secret" || len(entries) != 2 {
				t.Fatalf("%s: %q leaves the root", function, name)
			}
		}
		if passed == 0 {
			t.Errorf("%s accepts no name", function)
		}
	}
}
