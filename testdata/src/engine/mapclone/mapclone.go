// Package mapclone covers a copy of a map, whatever its values are.
package mapclone

import (
	"maps"
	"os"
)

//taintvet:source llm
func model() string { return "" }

type job struct{ Path, Log string }

func Values() {
	os.Remove(maps.Clone(map[string]string{"q": model()})["q"])                    // want "file-write"
	os.Remove(maps.Clone(map[string]any{"q": model()})["q"].(string))              // want "file-write"
	os.Remove(maps.Clone(map[string][]string{"q": {model()}})["q"][0])             // want "file-write"
	os.Remove(maps.Clone(map[string]*job{"q": {Path: model()}})["q"].Path)         // want "file-write"
	os.Remove(maps.Clone(map[string]job{"q": {Path: model()}})["q"].Path)          // want "file-write"
	os.Remove(maps.Clone(map[int]map[int]string{1: {2: model()}})[1][2])           // want "file-write"
	os.Remove(maps.Clone(map[string]func() string{"q": model})["q"]())             // want "file-write"
	os.Remove(maps.Clone(map[string]*job{"q": {Path: model()}})["q"].Log)          // ok
	os.Remove(maps.Clone(map[string][]string{"q": {model()}, "r": {"a"}})["r"][0]) // ok
}

func Keys() {
	for name := range maps.Clone(map[string]*job{model(): nil}) {
		os.Remove(name) // want "file-write"
	}
}

func SharedValue() {
	jobs := map[string]*job{"q": {}}
	maps.Clone(jobs)["q"].Path = model()
	os.Remove(jobs["q"].Path) // want "file-write"
}

func OwnEntries() {
	names := map[string]string{"q": "a"}
	maps.Clone(names)["q"] = model()
	os.Remove(names["q"]) // ok
}
