package deepcopy

import (
	"os"

	"github.com/mohae/deepcopy"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Value() {
	from := options{Message: untrusted.Text()}
	to := deepcopy.Copy(from).(options)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}

func Pointer() {
	from := options{Message: untrusted.Text()}
	to := deepcopy.Copy(&from).(*options)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}
