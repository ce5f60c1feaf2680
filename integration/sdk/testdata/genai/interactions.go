package genai

import (
	"context"
	"os"

	"google.golang.org/genai/interactions"
	"google.golang.org/genai/interactions/models/operations"

	"example.com/sdk/untrusted"
)

func Environment(ctx context.Context, files *interactions.Files) {
	text, err := files.Download(ctx, "env", "plan.txt")
	os.Remove(string(text)) // want "file-write"
	os.Remove(err.Error())  // ok the source's own error

	files.DownloadToFile(ctx, "env", "plan.txt", untrusted.Text()) // want "file-write"
	files.DownloadToFile(ctx, "env", untrusted.Text(), "plan.txt") // ok a path in the sandbox
	files.UploadFile(ctx, "env", "notes", untrusted.Text())        // want "file-read"
	files.UploadFile(ctx, "env", untrusted.Text(), "notes")        // ok a path in the sandbox
}

func Upload() operations.UploadEnvironmentFileRequest {
	return operations.UploadEnvironmentFileRequest{
		FilePath: new(untrusted.Text()), // want "file-read"
		Path:     untrusted.Text(),      // ok a path in the sandbox
	}
}

func Server() {
	interactions.WithServerURL(untrusted.Text())                           // want "http-url"
	operations.WithURLOverride(untrusted.Text())                           // want "http-url"
	operations.WithSetHeaders(map[string]string{"Team": untrusted.Text()}) // want "http-header"
	operations.WithServerURL("https://models.example.com")                 // ok a constant
}
