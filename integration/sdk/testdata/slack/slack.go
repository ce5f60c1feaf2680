package slack

import (
	"os"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackevents"
	"github.com/slack-go/slack/socketmode"

	"example.com/sdk/untrusted"
)

func Listen(api *slack.Client) {
	for event := range socketmode.New(api).Events {
		message := event.Data.(slackevents.EventsAPIEvent).InnerEvent.Data.(*slackevents.MessageEvent)
		os.Remove(message.Text)    // want "file-write"
		os.Remove(message.Channel) // ok metadata
	}
}

func Handle(h *socketmode.SocketmodeHandler) {
	h.HandleSlashCommand("/remove", func(event *socketmode.Event, _ *socketmode.Client) {
		os.Remove(event.Data.(slack.SlashCommand).Text) // want "file-write"
	})
}

func Read(c *socketmode.Client) {
	history, _ := c.GetConversationHistory(&slack.GetConversationHistoryParameters{})
	os.Remove(history.Messages[0].Text) // want "file-write"
	self, _ := c.AuthTest()
	os.Remove(self.TeamID) // ok metadata
}

func Send(api *slack.Client) {
	api.PostMessage(untrusted.Text(), slack.MsgOptionText(untrusted.Text(), false)) // ok the body
	api.UploadFile(slack.UploadFileParameters{File: untrusted.Text()})              // want "file-read"
	slack.PostWebhook(untrusted.Text(), nil)                                        // want "http-url"
	slack.New(untrusted.Text())                                                     // want "http-header"
}
