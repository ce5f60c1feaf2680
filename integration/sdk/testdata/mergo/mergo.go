package mergo

import (
	"encoding/json"
	"os"

	"dario.cat/mergo"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Pointer() {
	from := options{Message: untrusted.Text()}
	var to options
	mergo.Merge(&to, &from)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}

func Value() {
	from := options{Message: untrusted.Text()}
	var to options
	mergo.Merge(&to, from)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}

func Kept() {
	to := options{Message: untrusted.Text()}
	mergo.Merge(&to, &options{Output: "out"})
	os.Remove(to.Message) // want "file-write"
}

func Maps() {
	to := map[string]string{}
	mergo.Merge(&to, map[string]string{"path": untrusted.Text()})
	os.Remove(to["path"]) // want "file-write"
}

func merge(to, from any) { mergo.Merge(to, from) }

func Wrapped() {
	from := options{Message: untrusted.Text()}
	var to options
	merge(&to, from)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}

type session struct {
	History []string
	Options *options
}

func reload(s *session) *session {
	data, _ := json.Marshal(s)
	var again session
	json.Unmarshal(data, &again)
	return &again
}

func AfterARoundTrip() {
	s := reload(&session{History: []string{untrusted.Text()}, Options: &options{Output: "out"}})
	var to options
	mergo.Merge(&to, s.Options)
	os.Remove(s.Options.Output) // ok another field
	os.Remove(s.History[0])     // want "file-write"
}
