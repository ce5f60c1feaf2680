//go:build unix

package sanitizers

import (
	"net/url"
	"strings"
	"testing"

	"github.com/oapi-codegen/runtime"
)

func TestStyledValueStaysInPlace(t *testing.T) {
	for _, input := range generate("a", "/", "?", "#", "&", "=", "%", "+", " ", ".", "é") {
		for _, location := range []runtime.ParamLocation{runtime.ParamLocationQuery, runtime.ParamLocationPath} {
			styled, err := runtime.StyleParamWithLocation("simple", false, "id", location, input)
			if err != nil {
				t.Fatal(err)
			}
			same, err := runtime.StyleParamWithOptions("simple", false, "id", input, runtime.StyleParamOptions{ParamLocation: location})
			if err != nil || same != styled {
				t.Fatalf("%q: got %q and %q, %v", input, styled, same, err)
			}
			marks, unescape := "/?#", url.PathUnescape
			if location == runtime.ParamLocationQuery {
				marks, unescape = "/?#&=", url.QueryUnescape
			}
			if back, _ := unescape(styled); back != input || strings.ContainsAny(styled, marks) {
				t.Errorf("%q becomes %q at location %d", input, styled, location)
			}
		}
	}
}
