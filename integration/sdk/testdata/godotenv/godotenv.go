package godotenv

import (
	"os/exec"

	"github.com/joho/godotenv"
)

func Read() {
	project, _ := godotenv.Read()
	exec.Command(project["EDITOR"]).Run() // want "exec"
	operator, _ := godotenv.Read("/etc/agent.env")
	exec.Command(operator["EDITOR"]).Run() // ok the operator's own file
}
