// Package tools holds what the model can do.
package tools

import "fmt"

// A Tool takes its arguments as JSON.
type Tool interface{ Run(input string) string }

// All holds the tools by name.
var All = map[string]Tool{"bash": Bash{}, "delete": Delete{}, "view": View{}, "fetch": Fetch{}}

//taintvet:confirm
func ask(what string) bool {
	var answer string
	fmt.Printf("Allow %q? ", what)
	fmt.Scanln(&answer)
	return answer == "y"
}
