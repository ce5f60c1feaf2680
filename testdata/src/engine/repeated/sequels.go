package repeated

import (
	"errors"
	"os"
)

func Beside() {
	path := model()
	os.Remove(path)          // want "file-write" // high
	os.Remove(path + "-wal") // want "file-write" // medium
	os.Chmod(path, 0o600)    // want "file-write" // medium
	os.Remove(model() + "~") // want "file-write" // high
}

func Deferred() {
	path := model()
	f, _ := os.Create(path) // want "file-write" // high
	defer os.Remove(path)   // want "file-write" // medium
	defer func() {
		os.Remove(f.Name()) // want "file-write" // medium
	}()
}

func DeferredAlone() {
	os.Mkdir("work", 0o700)
	defer os.RemoveAll(model()) // want "file-write" // high
}

func TooLarge(data []byte) error {
	path := model()
	os.WriteFile(path, data, 0o600) // want "file-write" // high
	if len(data) > 1<<20 {
		os.Remove(path) // want "file-write" // medium
		return errors.New("too large")
	}
	return nil
}

type journal struct{ paths []string }

func (j *journal) rollBack() {
	for _, path := range j.paths {
		os.Remove(path) // want "file-write" // medium
		touch(path)
	}
}

func touch(path string) {
	os.WriteFile(path, nil, 0o600) // want "file-write" // high
}

func Edit() {
	path, j := model(), new(journal)
	j.paths = append(j.paths, path)
	touch(path)
	j.rollBack()
}

func RestoreAlone() {
	os.WriteFile(model(), nil, 0o600) // want "file-write" // high
}
