package line

import (
	"net/http"
	"os"

	_ "github.com/line/line-bot-sdk-go/v8/linebot/httphandler"
	"github.com/line/line-bot-sdk-go/v8/linebot/messaging_api"
	"github.com/line/line-bot-sdk-go/v8/linebot/webhook"
)

func Receive(api *messaging_api.MessagingApiAPI, r *http.Request) {
	callback, _ := webhook.ParseRequest("secret", r)
	event := callback.Events[0].(webhook.MessageEvent)
	text := event.Message.(webhook.TextMessageContent).Text
	os.Remove(text)                                                                    // want "file-write"
	api.GetProfile(text)                                                               // want "http-path"
	api.ReplyMessage(&messaging_api.ReplyMessageRequest{ReplyToken: event.ReplyToken}) // ok the body
}
