package oapi

import (
	"net/http"
	"net/url"
	"os"

	"github.com/oapi-codegen/runtime"

	"example.com/sdk/untrusted"
)

const base = "https://example.com/items/"

func Location(unknown runtime.ParamLocation) {
	path, _ := runtime.StyleParamWithLocation("simple", false, "id", runtime.ParamLocationPath, untrusted.Text())
	http.Get(base + path) // ok escaped
	os.Remove(path)       // want "file-write"
	query, _ := runtime.StyleParamWithLocation("form", true, "q", runtime.ParamLocationQuery, untrusted.Text())
	http.Get(base + "?" + query) // ok escaped
	header, _ := runtime.StyleParamWithLocation("simple", false, "id", runtime.ParamLocationHeader, untrusted.Text())
	http.Get(base + header) // want "http-path"
	either, _ := runtime.StyleParamWithLocation("simple", false, "id", unknown, untrusted.Text())
	http.Get(base + either) // want "http-path"
	plain, _ := runtime.StyleParam("simple", false, "id", untrusted.Text())
	http.Get(base + plain) // want "http-path"
}

func Options() {
	path, _ := runtime.StyleParamWithOptions("simple", false, "id", untrusted.Text(), runtime.StyleParamOptions{ParamLocation: runtime.ParamLocationPath})
	http.Get(base + path) // ok escaped
	query, _ := runtime.StyleParamWithOptions("form", true, "q", untrusted.Text(), runtime.StyleParamOptions{ParamLocation: runtime.ParamLocationQuery})
	http.Get(base + "?" + query) // ok escaped
	reserved, _ := runtime.StyleParamWithOptions("form", true, "q", untrusted.Text(), runtime.StyleParamOptions{ParamLocation: runtime.ParamLocationQuery, AllowReserved: true})
	http.Get(base + "?" + reserved) // want "http-path"
	header, _ := runtime.StyleParamWithOptions("simple", false, "id", untrusted.Text(), runtime.StyleParamOptions{ParamLocation: runtime.ParamLocationHeader})
	http.Get(base + header) // want "http-path"
}

func Bind() {
	var styled, fixed, query string
	runtime.BindStyledParameterWithOptions("simple", "id", untrusted.Text(), &styled, runtime.BindStyledParameterOptions{})
	os.Remove(styled) // want "file-write"
	runtime.BindStyledParameterWithOptions("simple", untrusted.Text(), "a", &fixed, runtime.BindStyledParameterOptions{})
	os.Remove(fixed) // ok only the name is untrusted
	runtime.BindQueryParameter("form", true, true, "q", url.Values{"q": {untrusted.Text()}}, &query)
	os.Remove(query) // want "file-write"
	var form struct{ Name string }
	runtime.BindForm(&form, url.Values{"Name": {untrusted.Text()}}, nil, nil)
	os.Remove(form.Name) // want "file-write"
}
