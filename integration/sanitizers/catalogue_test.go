//go:build unix

package sanitizers

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"testing"

	"github.com/taintvet/taintvet/internal/catalogue"
	"github.com/taintvet/taintvet/internal/model"
)

// covered maps each property test, here or in package sanitizers of the main
// module, to the catalogue's functions that it runs.
var covered = map[string][]string{
	"TestAllowListClaims":   {"bytes.Equal", "slices.{Contains,BinarySearch}", "strings.EqualFold"},
	"TestRegexpClaims":      {"regexp.{,Regexp.}Match{,String}", "regexp.Regexp.Find{,Submatch,StringSubmatch,StringIndex}"},
	"TestReplaceClaims":     {"regexp.Regexp.ReplaceAll{,Literal}{,String}"},
	"TestPathClaims":        {"path{,/filepath}.{Base,Clean,IsAbs}", "path/filepath.{IsLocal,Localize,Rel}"},
	"TestPrefixClaims":      {"strings.{Has,Cut}Prefix", "path{,/filepath}.Join", "path/filepath.Abs"},
	"TestParentClaim":       {"path{,/filepath}.Dir"},
	"TestNumeralIsOneToken": {"strconv.{Atoi,ParseInt,ParseUint}"},
	"TestFormatClaims":      {"time.Parse{,InLocation}", "uuid.Parse"},
	"TestPartsClaim":        {"strings.Split", "strings.FieldsFunc"},
	"TestSuffixClaim":       {"strings.HasSuffix"},
	"TestScreenClaims":      {"strings.Contains{,Any,Rune}"},
	"TestLinkClaims":        {"path/filepath.EvalSymlinks"},
	"TestHostClaims":        {"net/url.{Parse,ParseRequestURI,URL.Hostname}"},
	"TestFoldedHostClaim":   {"strings.To{Lower,Upper}"},
	"TestUUIDClaim":         {"uuid.UUID.String"},
	"TestEscapeClaims":      {"net/url.{QueryEscape,PathEscape,Values.Encode}"},

	"TestShellSeesOneWord": {
		"al.essio.dev/pkg/shellescape.Quote{,Command}", "github.com/kballard/go-shellquote.Join",
		"mvdan.cc/sh/syntax.Quote", guardPath + ".QuoteShell",
	},
	"TestPathStaysUnderRoot":       {"github.com/cyphar/filepath-securejoin.SecureJoin{,VFS}", guardPath + ".ConfinePath"},
	"TestAllowURLKeepsTheHost":     {guardPath + ".AllowURL"},
	"TestOneOfReturnsAListedValue": {guardPath + ".OneOf"},
	"TestUUIDPrintsAsHex":          {"github.com/google/uuid.UUID.{String,URN}"},
	"TestValidUUIDIsOneElement":    {"github.com/google/uuid.Validate"},
	"TestClientsRefuseLoopback":    {"github.com/doyensec/safeurl.Client", guardPath + ".Gate.PublicClient"},
	"TestEngineSeesOneIdentifier":  {"github.com/lib/pq.QuoteIdentifier", "github.com/jackc/pgx.Identifier.Sanitize"},
	"TestLexerSeesOneToken":        {"github.com/lib/pq.{QuoteLiteral,CopyIn,CopyInSchema}"},
	"TestStyledValueStaysInPlace":  {"github.com/oapi-codegen/runtime.StyleParamWith{Location,Options}"},
}

const guardPath = "github.com/taintvet/taintvet/guard"

func TestEverySanitizerHasAPropertyTest(t *testing.T) {
	libraries, err := catalogue.Libraries()
	if err != nil {
		t.Fatal(err)
	}
	builtin := map[string]bool{}
	for _, library := range libraries {
		for _, s := range library.Set.Sanitizers {
			for _, name := range expand(string(cmp.Or(s.Func, s.Client))) {
				builtin[name] = true
			}
		}
	}
	uses, tested := selectors(t), map[string]bool{}
	for test, patterns := range covered {
		for _, name := range expand(patterns...) {
			tested[name] = true
			if !builtin[name] {
				t.Errorf("%s is not a sanitizer in the catalogue", name)
			}
			if !uses[test+filepath.Ext(name)] {
				t.Errorf("there is no %s that uses %s", test, name)
			}
		}
	}
	for name := range builtin {
		if !tested[name] {
			t.Errorf("%s has no property test; write one, and list it in covered", name)
		}
	}
}

// expand returns every name that the braces in the patterns stand for.
func expand(patterns ...string) (names []string) {
	for _, pattern := range patterns {
		for _, name := range model.Name(pattern).Expand() {
			names = append(names, string(name))
		}
	}
	return names
}

// selectors holds "F.Name" for each x.Name in a function F of the test files.
func selectors(t *testing.T) map[string]bool {
	files, err := filepath.Glob("*_test.go")
	if err != nil {
		t.Fatal(err)
	}
	uses := map[string]bool{}
	for _, name := range append(files, "../../sanitizers/claims_test.go") {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			fn, ok := decl.(*ast.FuncDecl)
			if !ok {
				continue
			}
			for node := range ast.Preorder(fn) {
				if selector, ok := node.(*ast.SelectorExpr); ok {
					uses[fn.Name.Name+"."+selector.Sel.Name] = true
				}
			}
		}
	}
	return uses
}
