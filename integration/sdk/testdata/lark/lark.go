package lark

import (
	"context"
	"os"

	_ "github.com/larksuite/oapi-sdk-go/v3/card"
	_ "github.com/larksuite/oapi-sdk-go/v3/channel/types"
	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
	larkim "github.com/larksuite/oapi-sdk-go/v3/service/im/v1"

	"example.com/sdk/untrusted"
)

func Read(ctx context.Context, im *larkim.V1) {
	request := larkim.NewGetMessageReqBuilder().MessageId(untrusted.Text()).Build()
	reply, _ := im.Message.Get(ctx, request)     // ok escaped
	os.Remove(*reply.Data.Items[0].Body.Content) // want "file-write"
}

func Send() {
	larkim.NewCreateFilePathReqBodyBuilder().FilePath(untrusted.Text()) // want "file-read"
	larkcore.WithUserAccessToken(untrusted.Text())                      // want "http-header"
}
