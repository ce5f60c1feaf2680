package googleapi

import (
	"context"
	"os"

	"google.golang.org/api/drive/v3"
	"google.golang.org/api/gmail/v1"
	"google.golang.org/api/option"

	"example.com/sdk/untrusted"
)

func Forward(s *gmail.Service) {
	s.Users.Messages.Send("me", &gmail.Message{Raw: "ZG9uZQ=="}).Do() // ok a constant message
	mail, _ := s.Users.Messages.Get("me", "1").Do()
	s.Users.Messages.Send("me", mail).Do() // want "side-effect"
}

func List(ctx context.Context, s *drive.Service) {
	file, _ := s.Files.Get("1").Do()
	os.Remove(file.Name) // want "file-write"
	s.Files.List().Pages(ctx, func(page *drive.FileList) error {
		return os.Remove(page.Files[0].Name) // want "file-write"
	})
}

func Connect(ctx context.Context) {
	drive.NewService(ctx, option.WithAPIKey(untrusted.Text())) // want "http-header"
}
