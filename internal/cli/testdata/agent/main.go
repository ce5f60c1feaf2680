package main

import (
	"example.com/agent/llm"
	"example.com/agent/tools"
)

func build() {
	tools.Shell(llm.Ask("how?"))
}

func note() {
	tools.Save(llm.Ask("where?"))
}

func main() {
	build()
	note()
}
