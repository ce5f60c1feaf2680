package gotd

import (
	"bytes"
	"context"
	"os"
	"os/exec"

	"github.com/gotd/td/session"
	"github.com/gotd/td/telegram"
	"github.com/gotd/td/telegram/dcs"
	"github.com/gotd/td/telegram/message"
	_ "github.com/gotd/td/telegram/peers/members"
	"github.com/gotd/td/telegram/query"
	_ "github.com/gotd/td/telegram/query/cached"
	"github.com/gotd/td/telegram/query/messages"
	"github.com/gotd/td/telegram/uploader"
	"github.com/gotd/td/tg"
)

func Listen(d tg.UpdateDispatcher, s *message.Sender) {
	d.OnNewMessage(func(ctx context.Context, e tg.Entities, u *tg.UpdateNewMessage) error {
		text := u.Message.(*tg.Message).Message
		s.Reply(e, u).Text(ctx, text)   // ok a text
		return exec.Command(text).Run() // want "exec"
	})
}

func Handler() telegram.UpdateHandler {
	return telegram.UpdateHandlerFunc(func(_ context.Context, u tg.UpdatesClass) error {
		return os.Remove(u.(*tg.UpdateShortMessage).Message) // want "file-write"
	})
}

func History(ctx context.Context, c *telegram.Client) {
	c.Run(ctx, func(ctx context.Context) error {
		found, _ := c.API().MessagesSearch(ctx, &tg.MessagesSearchRequest{Q: reply()}) // ok a request's body
		first := found.(*tg.MessagesMessages).Messages[0].(*tg.Message)
		return os.Remove(first.Message) // want "file-write"
	})
	query.Messages(c.API()).GetHistory(&tg.InputPeerSelf{}).ForEach(ctx, func(_ context.Context, e messages.Elem) error {
		return os.Remove(e.Msg.(*tg.Message).Message) // want "file-write"
	})
}

func Send(ctx context.Context, s *message.Sender, u *uploader.Uploader) {
	u.FromPath(ctx, reply())                             // want "file-read"
	u.FromFS(ctx, os.DirFS("."), reply())                // want "file-read"
	u.FromURL(ctx, reply())                              // want "http-url"
	u.FromBytes(ctx, reply(), []byte(reply()))           // ok a name and its content
	s.Self().Upload(message.FromPath(reply())).File(ctx) // want "file-read"
	s.Self().Media(ctx, message.PhotoExternal(reply()))  // ok fetched by Telegram
}

func Download(ctx context.Context, c *telegram.Client, file tg.InputFileLocationClass) {
	c.Download(file).ToPath(ctx, reply()) // want "file-write"

	var content bytes.Buffer
	c.Download(file).Stream(ctx, &content)
	exec.Command("sh", "-c", content.String()).Run() // want "exec"
}

func Connect() {
	telegram.NewClient(1, "", telegram.Options{SessionStorage: &session.FileStorage{Path: reply()}})         // want "file-write"
	telegram.NewClient(1, "", telegram.Options{SessionStorage: &telegram.FileSessionStorage{Path: reply()}}) // want "file-write"
	dcs.MTProxy(reply(), nil, dcs.MTProxyOptions{})                                                          // want "http-url"
}

//taintvet:source llm
func reply() string { return os.Getenv("REPLY") }
