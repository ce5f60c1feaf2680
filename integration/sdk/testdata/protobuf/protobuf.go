package protobuf

import (
	"os"

	"google.golang.org/protobuf/encoding/protojson"
	_ "google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"example.com/sdk/untrusted"
)

func Decode() {
	var fed, own wrapperspb.StringValue
	protojson.Unmarshal([]byte(untrusted.Text()), &fed)
	protojson.Unmarshal([]byte(`"cache"`), &own)
	os.Remove(fed.GetValue()) // want "file-write"
	os.Remove(own.GetValue()) // ok a constant
}
