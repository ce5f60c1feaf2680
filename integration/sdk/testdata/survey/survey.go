package survey

import (
	"os"

	"github.com/AlecAivazis/survey/v2"

	"example.com/sdk/untrusted"
)

func Confirm() {
	path := untrusted.Text()
	var yes bool
	survey.AskOne(&survey.Confirm{Message: path}, &yes)
	if yes {
		os.Remove(path) // ok confirmed
	}
}

func Answers() {
	var typed, picked string
	survey.AskOne(&survey.Input{Message: untrusted.Text()}, &typed)
	survey.AskOne(&survey.Select{Options: []string{untrusted.Text()}}, &picked)
	os.Remove(typed)  // ok the person typed it
	os.Remove(picked) // want "file-write"
}
