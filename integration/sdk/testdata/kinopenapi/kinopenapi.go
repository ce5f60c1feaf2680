package kinopenapi

import (
	"net/http"
	"net/url"
	"os"
	"sort"

	"github.com/getkin/kin-openapi/openapi3"

	"example.com/sdk/untrusted"
)

func Fixed() {
	location, _ := url.Parse(os.Args[1])
	doc, _ := openapi3.NewLoader().LoadFromURI(location) // ok the operator's URL
	sort.Strings(doc.Components.Schemas["item"].Value.Required)
	http.Get(doc.Servers[0].URL)                         // want "http-url"
	os.Remove(doc.Paths.Value("/items").Get.OperationID) // want "file-write"
}

func Chosen() {
	loader := openapi3.NewLoader()
	loader.LoadFromURI(&url.URL{Scheme: "https", Host: untrusted.Text()})                      // want "http-url"
	loader.LoadFromURI(&url.URL{Scheme: "https", Host: "example.com", Path: untrusted.Text()}) // want "http-path"
	loader.LoadFromURI(&url.URL{Path: untrusted.Text()})                                       // want "file-read" "http-path"
	doc, _ := loader.LoadFromFile(untrusted.Text())                                            // want "file-read"
	os.Remove(doc.Info.Title)                                                                  // want "file-write"
}

func Reader() {
	loader := openapi3.NewLoader()
	loader.ReadFromURIFunc = func(_ *openapi3.Loader, location *url.URL) ([]byte, error) {
		return nil, os.Remove(location.Path) // want "file-write"
	}
	loader.LoadFromFile(untrusted.Text()) // want "file-read"
}
