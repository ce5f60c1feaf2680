package guard

import "context"

// A Prompter puts a request to a person. Prompt must return when ctx is done.
// An error denies the request, whatever the answer.
type Prompter interface {
	Prompt(ctx context.Context, req *Request) (Answer, error)
}

// PrompterFunc adapts a function to a [Prompter].
type PrompterFunc func(ctx context.Context, req *Request) (Answer, error)

// Prompt calls f.
func (f PrompterFunc) Prompt(ctx context.Context, req *Request) (Answer, error) { return f(ctx, req) }

// An Answer is a prompter's reply.
type Answer int

// The answers.
const (
	Denied   Answer = iota
	Approved        // a person said yes
	Trusted         // nobody was asked, as the operator trusts every source
)

// A Request is an operation that awaits confirmation.
type Request struct {
	ID        ID
	Operation string
	Sources   []Source // of all the arguments; never empty
	Args      []Arg    // the payload
}

// An Arg is one string, number or bool among a request's arguments.
// Name and Text are escaped, and so safe to write to a terminal.
type Arg struct {
	Name    string   `json:"name"` // its position and path: 1, 2.Command, 3[0]
	Text    string   `json:"text"` // all of it; a string is a Go literal
	Sources []Source `json:"sources"`
}
