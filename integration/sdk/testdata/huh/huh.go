package huh

import (
	"os"

	huh2 "charm.land/huh/v2"
	"github.com/charmbracelet/huh"
	"github.com/charmbracelet/lipgloss"
	"github.com/fatih/color"

	"example.com/sdk/untrusted"
)

func Confirm() {
	shown, hidden := untrusted.Text(), untrusted.Text()
	var yes bool
	huh.NewConfirm().Title(lipgloss.NewStyle().Render(color.RedString("remove %s?", shown))).Value(&yes).Run()
	if yes {
		os.Remove(shown)  // ok confirmed
		os.Remove(hidden) // want "file-write"
	}
}

func ValueFirst() {
	path := untrusted.Text()
	var yes bool
	huh2.NewConfirm().Value(&yes).Title(path).Run()
	if yes {
		os.Remove(path) // ok confirmed
	}
}

func Answers() {
	var typed, picked string
	huh.NewInput().Title(untrusted.Text()).Value(&typed).Run()
	huh.NewSelect[string]().Options(huh.NewOption("this", untrusted.Text())).Value(&picked).Run()
	os.Remove(typed)  // ok the person typed it
	os.Remove(picked) // want "file-write"
}

func Note() {
	title, markup, elsewhere := untrusted.Text(), untrusted.Text(), untrusted.Text()
	var yes bool
	huh.NewGroup(huh.NewNote().Title(elsewhere))
	huh.NewForm(huh.NewGroup(huh.NewNote().Title(title).Description(markup), huh.NewConfirm().Value(&yes))).Run()
	if yes {
		os.Remove(title)     // ok confirmed
		os.Remove(markup)    // want "file-write"
		os.Remove(elsewhere) // want "file-write"
	}
}

func Skipped() {
	path, yes := untrusted.Text(), len(os.Args) > 1
	form := huh.NewForm(huh.NewGroup(huh.NewConfirm().Title(path).Value(&yes)))
	if !yes && form.Run() != nil {
		return
	}
	if yes {
		os.Remove(path) // want "file-write"
	}
}

func run(form *huh.Form) error { return form.Run() }

func YesByDefault() {
	path, yes := untrusted.Text(), true
	confirm := huh.NewConfirm().Title(path).Validate(func(bool) error { return nil }).Value(&yes)
	if run(huh.NewForm(huh.NewGroup(confirm))) == nil && yes {
		os.Remove(path) // ok confirmed
	}
}

func FailureIgnored() {
	path, yes := untrusted.Text(), true
	huh.NewConfirm().Title(path).Value(&yes).Run()
	if yes {
		os.Remove(path) // want "file-write"
	}
}
