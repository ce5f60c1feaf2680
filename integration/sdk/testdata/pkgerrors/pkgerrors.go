package pkgerrors

import (
	"os"

	"github.com/pkg/errors"

	"example.com/sdk/untrusted"
)

func Wrap() {
	os.Remove(errors.Wrap(errors.New(untrusted.Text()), "reading").Error()) // want "file-write"
	os.Remove(errors.Errorf("step %d", 1).Error())                          // ok a constant
}
