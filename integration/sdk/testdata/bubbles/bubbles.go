package bubbles

import (
	"os"

	_ "github.com/charmbracelet/bubbles/list"
	_ "github.com/charmbracelet/bubbles/table"
	"github.com/charmbracelet/bubbles/textinput"

	"example.com/sdk/untrusted"
)

func Input() {
	filled, typed := textinput.New(), textinput.New()
	filled.SetValue(untrusted.Text())
	typed, _ = typed.Update(untrusted.Text())
	os.Remove(filled.Value()) // want "file-write"
	os.Remove(typed.Value())  // ok the person typed it
}

func Width() {
	box := textinput.New()
	box.Width = len(untrusted.Text()) + int(untrusted.Text()[0])
	os.Remove(box.Value()) // ok
}
