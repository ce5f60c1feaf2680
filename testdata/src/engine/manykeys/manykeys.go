// Package manykeys covers a map with many constant keys (P4).
package manykeys

import "os"

//taintvet:source llm
func model() string { return "" }

var settings = map[string]string{}

func Load() {
	os.Remove(settings["k10"]) // ok
	os.Remove(settings["k11"]) // ok
	os.Remove(settings["k12"]) // ok
	os.Remove(settings["k13"]) // ok
	os.Remove(settings["k14"]) // ok
	os.Remove(settings["k15"]) // ok
	os.Remove(settings["k16"]) // ok
	os.Remove(settings["k17"]) // ok
	os.Remove(settings["k18"]) // ok
	os.Remove(settings["k19"]) // ok
	os.Remove(settings["k20"]) // ok
	os.Remove(settings["k21"]) // ok
	os.Remove(settings["k22"]) // ok
	os.Remove(settings["k23"]) // ok
	os.Remove(settings["k24"]) // ok
	os.Remove(settings["k25"]) // ok
	os.Remove(settings["k26"]) // ok
	os.Remove(settings["k27"]) // ok
	os.Remove(settings["k28"]) // ok
	os.Remove(settings["k29"]) // ok
	os.Remove(settings["k30"]) // ok
	os.Remove(settings["k31"]) // ok
	os.Remove(settings["k32"]) // ok
	os.Remove(settings["k33"]) // ok
	os.Remove(settings["k34"]) // ok
	os.Remove(settings["k35"]) // ok
	os.Remove(settings["k36"]) // ok
	os.Remove(settings["k37"]) // ok
	os.Remove(settings["k38"]) // ok
	os.Remove(settings["k39"]) // ok
	os.Remove(settings["k40"]) // ok
	os.Remove(settings["k41"]) // ok
	os.Remove(settings["k42"]) // ok
}

func Set() { settings["role"] = model() }
