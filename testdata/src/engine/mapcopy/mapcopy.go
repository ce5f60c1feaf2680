// Package mapcopy covers a map that a loop copies (P4).
package mapcopy

import (
	"maps"
	"os"
)

//taintvet:source llm
func model() string { return "" }

type entry struct{ path string }

func copyOf[V any](from map[string]V) map[string]V {
	to := map[string]V{}
	for k, v := range from {
		to[k] = v
	}
	return to
}

func Keys() {
	texts := copyOf(map[string]string{"job": "nightly", "mood": model()})
	os.Remove(texts["job"])      // ok
	os.Remove(texts["mood"])     // want "file-write"
	os.Remove(texts[os.Args[1]]) // want "file-write"

	pointers := copyOf(map[string]*entry{"job": {"nightly"}, "mood": {model()}})
	os.Remove(pointers["job"].path)  // ok
	os.Remove(pointers["mood"].path) // want "file-write"
}

func UnknownKey() {
	to := map[string]any{"kept": model()}
	maps.Copy(to, map[string]any{model(): "clean"})
	os.Remove(to["kept"].(string)) // want "file-write"
	for key := range to {
		os.Remove(key) // want "file-write"
	}
	os.Remove(copyOf(map[string]string{os.Args[1]: model()})["any"]) // want "file-write"
}

func Filtered(from map[string]string) {
	from["mood"] = model()
	to := map[string]string{}
	for k, v := range from {
		if v == "calm" {
			to[k] = v
		}
	}
	os.Remove(to["mood"]) // ok
}
