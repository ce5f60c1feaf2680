package protected

import "os"

func UnderRoot(name string) {
	state, _ := os.OpenRoot("/var/lib/caseagent")
	state.WriteFile(name, nil, 0o600)      // want "protected-path"
	state.OpenFile("lock", os.O_CREATE, 0) // want "protected-path"
	state.OpenFile("lock", os.O_RDONLY, 0) // ok
	lib, _ := os.OpenRoot("/var/lib")
	lib.Rename("staged", "caseagent/state") // want "protected-path"
	lib.Remove("other/state")               // ok
}
