package minio

import (
	"context"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"example.com/sdk/untrusted"
)

func Connect() {
	minio.New(untrusted.Text(), nil)                        // want "http-url"
	credentials.NewStaticV4(untrusted.Text(), "", "")       // want "http-header"
	credentials.NewIAM(untrusted.Text())                    // want "http-url"
	credentials.NewFileAWSCredentials(untrusted.Text(), "") // want "file-read"
}

func Copy(ctx context.Context) {
	c, _ := minio.New("store.example.com", nil)
	c.FPutObject(ctx, "notes", "a", untrusted.Text(), minio.PutObjectOptions{})                       // want "file-read"
	c.FGetObject(ctx, "notes", "a", untrusted.Text(), minio.GetObjectOptions{})                       // want "file-write"
	c.FGetObject(ctx, "notes", "a", "setup.sh", minio.GetObjectOptions{})                             // want "file-content"
	c.PutObject(ctx, "notes", "a", strings.NewReader(untrusted.Text()), -1, minio.PutObjectOptions{}) // ok a body
	link, _ := c.PresignedGetObject(ctx, "notes", "a", time.Hour, nil)
	http.Get(link.String()) // ok the client's own host
}

func Read(ctx context.Context, c *minio.Client) {
	object, _ := c.GetObject(ctx, "notes", "a", minio.GetObjectOptions{})
	text, _ := io.ReadAll(object)
	os.Remove(string(text)) // want "file-write"
	info, _ := c.StatObject(ctx, "notes", "a", minio.StatObjectOptions{})
	os.Remove(info.UserMetadata["name"]) // want "file-write"
	os.Remove(info.Key)                  // ok the key that was asked for
	for item := range c.ListObjects(ctx, "notes", minio.ListObjectsOptions{}) {
		os.Remove(item.Key)                                             // want "file-write"
		os.Remove(strconv.FormatInt(item.Size, 10))                     // ok metadata
		c.StatObject(ctx, "notes", item.Key, minio.StatObjectOptions{}) // want "http-path"
	}
	for item := range c.ListObjectsIter(ctx, "notes", minio.ListObjectsOptions{}) {
		os.Remove(item.Key) // want "file-write"
	}
}
