package argv

import (
	"context"
	"io"
	"os"
	"os/exec"
)

type journal struct{ file *os.File }

type journalKey struct{}

type shellInput struct{ pipe io.Writer }

type shellKey struct{}

//taintvet:source llm line
func StreamsInAContext(line string) {
	file, _ := os.OpenFile("journal.log", os.O_CREATE|os.O_RDWR, 0o644)
	pipe, _ := exec.Command("sh").StdinPipe()
	ctx := context.WithValue(context.Background(), journalKey{}, &journal{file})
	ctx = context.WithValue(ctx, shellKey{}, &shellInput{pipe})
	ctx.Value(journalKey{}).(*journal).file.Write([]byte(line))  // ok
	ctx.Value(shellKey{}).(*shellInput).pipe.Write([]byte(line)) // want "exec" // high
}
