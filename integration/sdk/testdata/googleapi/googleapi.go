package googleapi

import (
	_ "google.golang.org/api/customsearch/v1"
	_ "google.golang.org/api/drive/v3"
	"google.golang.org/api/gmail/v1"
)

func Forward(s *gmail.Service) {
	s.Users.Messages.Send("me", &gmail.Message{Raw: "ZG9uZQ=="}).Do() // ok a constant message
	mail, _ := s.Users.Messages.Get("me", "1").Do()
	s.Users.Messages.Send("me", mail).Do() // want "side-effect"
}
