package endpoints

import (
	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
	"github.com/aws/aws-sdk-go/aws"

	"example.com/sdk/untrusted"
)

func AWS(cfg *aws.Config) {
	endpoint := untrusted.Text()
	cfg.Endpoint = &endpoint                   // want "http-url"
	cfg.WithEndpoint(endpoint)                 // want "http-url"
	cfg.WithEndpoint("https://s3.example.com") // ok a constant
}

func Azure() {
	azblob.NewClientWithNoCredential("https://"+untrusted.Text()+".blob.core.windows.net/", nil) // want "http-url"
	azblob.NewClientWithNoCredential("https://account.blob.core.windows.net/", nil)              // ok a constant
}
