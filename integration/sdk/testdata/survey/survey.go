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

func Defaults() {
	var entered, suggested, picked string
	survey.AskOne(&survey.Input{Default: untrusted.Text()}, &entered)
	survey.AskOne(&survey.Input{Suggest: func(string) []string { return []string{untrusted.Text()} }}, &suggested)
	survey.AskOne(&survey.Select{Options: []string{"a", "b"}, Default: untrusted.Text()}, &picked)
	os.Remove(entered)   // want "file-write"
	os.Remove(suggested) // want "file-write"
	os.Remove(picked)    // ok one of the options
}

func Questions() {
	var typed, picked struct{ Path string }
	survey.Ask([]*survey.Question{{Name: "path", Prompt: &survey.Input{Message: untrusted.Text()}}}, &typed)
	survey.Ask([]*survey.Question{{Name: "path", Prompt: &survey.Select{Options: []string{untrusted.Text()}}}}, &picked)
	os.Remove(typed.Path)  // ok the person typed it
	os.Remove(picked.Path) // want "file-write"
}

func ask(p survey.Prompt, answer any) error { return survey.AskOne(p, answer) }

func agrees(p survey.Prompt) (yes bool) {
	survey.AskOne(p, &yes)
	return yes
}

func Wrapped() {
	var typed, picked string
	ask(&survey.Input{Message: untrusted.Text()}, &typed)
	ask(&survey.Select{Options: []string{untrusted.Text()}}, &picked)
	os.Remove(typed)  // ok the person typed it
	os.Remove(picked) // want "file-write"
	shown, hidden := untrusted.Text(), untrusted.Text()
	if agrees(&survey.Confirm{Message: shown}) {
		os.Remove(shown)  // ok confirmed
		os.Remove(hidden) // want "file-write"
	}
}

func EachTurn(n int) {
	var heeded, ignored bool
	for range n {
		path := untrusted.Text()
		if survey.AskOne(&survey.Confirm{Message: path}, &heeded) == nil && heeded {
			os.Remove(path) // ok confirmed
		}
		survey.AskOne(&survey.Confirm{Message: path}, &ignored)
		if ignored {
			os.Remove(path) // want "file-write"
		}
	}
}

func agreesByDefault(question string) (bool, error) {
	yes := true
	err := survey.AskOne(&survey.Confirm{Message: question, Default: true}, &yes)
	return yes, err
}

func Default() {
	path := untrusted.Text()
	if yes, err := agreesByDefault(path); err == nil && yes {
		os.Remove(path) // ok confirmed
	}
}
