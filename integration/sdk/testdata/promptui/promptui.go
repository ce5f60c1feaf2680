package promptui

import (
	"os"

	"github.com/manifoldco/promptui"

	"example.com/sdk/untrusted"
)

func Confirm() {
	path := untrusted.Text()
	if _, err := (&promptui.Prompt{Label: path, IsConfirm: true}).Run(); err == nil {
		os.Remove(path) // ok confirmed
	}
	typed, _ := (&promptui.Prompt{Label: path}).Run()
	os.Remove(typed) // ok the person typed it
	os.Remove(path)  // want "file-write"
}
