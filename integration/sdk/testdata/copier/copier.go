package copier

import (
	"os"

	"github.com/jinzhu/copier"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Pointer() {
	from := options{Message: untrusted.Text()}
	var to options
	copier.Copy(&to, &from)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}

func Value() {
	from := options{Message: untrusted.Text()}
	var to options
	copier.Copy(&to, from)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}

func Kept() {
	to := options{Message: untrusted.Text()}
	copier.Copy(&to, &options{Output: "out"})
	os.Remove(to.Message) // want "file-write"
}

func Maps() {
	to := map[string]string{}
	copier.Copy(&to, map[string]string{"path": untrusted.Text()})
	os.Remove(to["path"]) // want "file-write"
}

func merge(to, from any) { copier.Copy(to, from) }

func Wrapped() {
	from := options{Message: untrusted.Text()}
	var to options
	merge(&to, from)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}

func OtherType() {
	from := options{Message: untrusted.Text()}
	var to struct{ Output, Extra, Message string }
	copier.Copy(&to, &from)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}

func Slices() {
	var to []options
	copier.Copy(&to, []options{{Message: untrusted.Text()}})
	os.Remove(to[0].Message) // want "file-write"
}
